/** What a draw is made from. */
interface Pile {
  readonly source: string;
  readonly items: readonly unknown[];
}

/** A number from 0 up to 1. In play it depends only on the label and on a seed that no game sees. */
export type Random = (label: string, pile: Pile) => number;

/** What came of a digital draw. A moment keeps these, so that its action can be decided again with them. */
export interface RecordedDraw {
  readonly source: string;
  readonly item: unknown;
}

/** Stands in wherever an action is only tried, so that trying it reveals no draw. */
export const placeholderRandom: Random = () => 0;

/**
 * The `nth` draw from a source. Nothing is shuffled beforehand, so the state holds no order to keep secret, and a
 * draw that is undone and made again gives the same. Undefined when there is nothing to draw. A game whose counts
 * start again gives the `round` that it is in.
 */
export function drawFrom<Item>(
  random: Random,
  source: string,
  nth: number,
  items: readonly Item[],
  round?: number,
): Item | undefined {
  const label = `${round === undefined ? '' : `${round}/`}${source}/${nth}`;
  return items[Math.floor(random(label, { source, items }) * items.length)];
}

/**
 * Changes all draws to come, once for each of the `times` that an amendment moved a draw. If an amendment turns draw 5
 * into draw 4, the next new draw would be number 5 again, and repeat a card that players have seen.
 */
export function reshuffled(random: Random, times = 0): Random {
  return times ? (label, pile) => random(`#${times}/${label}`, pile) : random;
}

export interface DrawRecorder {
  readonly random: Random;
  readonly drawn: readonly RecordedDraw[];
  /** Whether any draw came from `fresh`. */
  readonly drewAnew: boolean;
}

/** Records what one action draws. A `recorded` draw is repeated if its pile still holds the item. Other draws come from `fresh`. */
export function drawRecorder(fresh: Random, recorded: readonly RecordedDraw[] = []): DrawRecorder {
  const left = [...recorded];
  const drawn: RecordedDraw[] = [];
  const recorder = { drawn, drewAnew: false, random };

  function random(label: string, pile: Pile): number {
    const { source, items } = pile;
    if (!items.length) return 0;
    const next = left.findIndex((each) => each.source === source);
    const wanted = next < 0 ? null : JSON.stringify(left.splice(next, 1)[0]?.item);
    const place = wanted === null ? -1 : items.findIndex((item) => JSON.stringify(item) === wanted);
    recorder.drewAnew ||= place < 0;
    const value = place < 0 ? fresh(label, pile) : (place + 0.5) / items.length;
    drawn.push({ source, item: items[Math.floor(value * items.length)] });
    return value;
  }
  return recorder;
}
