import type { Game } from '../definition/game';
import type { SeriesRules } from '../definition/history';
import type { GameTypes } from '../rules/game-types';
import type { TimeTravelRemark } from '../state/challenge-state';
import type { FoldedState } from '../state/folded-state';

/** The number that one terrain or mission has in each of two states. Null where a state lacks it. */
export type SpanPair = readonly [before: number | null, after: number | null];

/** The moment that first set a span up. It outlasts amendments, which may change the span's number. */
export function originOf({ challengeState }: FoldedState, span: number): number | undefined {
  return challengeState.origins?.[span] ?? challengeState.openedAt[span];
}

/**
 * Pairs the given spans of two states. In a series, two are the same play if one moment set both up, or if they have
 * one name and come after the same play, as when a set-up is replaced.
 */
export function pairSpans<T extends GameTypes>(
  game: Game<T>,
  from: FoldedState<T>,
  to: FoldedState<T>,
  spans: readonly number[],
): SpanPair[] {
  if (!game.history.series) return spans.map((span) => [span, span]);
  const playsAt = (folded: FoldedState<T>): { span: number; origin: number; name: unknown }[] =>
    spans.flatMap((span) => {
      const name = game.span(folded.state, span)?.name;
      // A paper sheet's spans have no set-up.
      return name ? { span, name, origin: originOf(folded, span) ?? -span } : [];
    });
  const [before, after] = [playsAt(from), playsAt(to)];
  const earlier = new Set(before.map(({ origin }) => origin));
  const shared = new Set(after.flatMap(({ origin }) => (earlier.has(origin) ? origin : [])));

  const byKey = (plays: typeof before): Map<string, number> => {
    const keyed = new Map<string, number>();
    const seen = new Map<string, number>();
    let previous = 0;
    for (const { span, origin, name } of plays) {
      if (shared.has(origin)) previous = origin;
      const key = shared.has(origin) ? String(origin) : JSON.stringify([previous, name]);
      const count = (seen.get(key) ?? 0) + 1;
      seen.set(key, count);
      keyed.set(`${key}/${count}`, span);
    }
    return keyed;
  };
  const [was, now] = [byKey(before), byKey(after)];
  return [...new Set([...was.keys(), ...now.keys()])].map((key) => [was.get(key) ?? null, now.get(key) ?? null]);
}

/** The numbers that an amendment gives to the spans of the old line, so that what was played on one stays on it. */
export class Renumbering<T extends GameTypes> {
  private readonly numbers = new Map<number, number | null>();

  constructor(private readonly series: SeriesRules<T> | undefined) {}

  /** Takes in the states before and after one step, on the old line and on the new. */
  follow(old: readonly [T['state'], T['state']], amended: readonly [T['state'], T['state']]): void {
    const { series } = this;
    if (!series) return;
    const [was, now] = [series.latest(old[1]), series.latest(amended[1])];
    const opens = now > series.latest(amended[0]);
    const standsIn = opens && this.numbers.get(was) === null;
    if (was > series.latest(old[0]) || standsIn) this.numbers.set(was, opens ? now : null);
  }

  action(action: T['action'], state: T['state']): T['action'] | null {
    return this.series ? this.series.renumbered(action, state, (span) => this.numberOf(span)) : action;
  }

  remarks(remarks: readonly TimeTravelRemark[]): TimeTravelRemark[] {
    return remarks.flatMap((remark) => {
      const span = this.numberOf(remark.span);
      return span === null ? [] : { ...remark, span };
    });
  }

  private numberOf(span: number): number | null {
    const number = this.numbers.get(span);
    return number === undefined ? span : number;
  }
}
