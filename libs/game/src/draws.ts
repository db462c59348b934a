/** A number from 0 up to 1. It depends only on the label and on a seed that no game sees. */
export type Random = (label: string) => number;

/** Stands in wherever an action is only tried, so that trying it reveals no draw. */
export const decoy: Random = () => 0;

/**
 * The `nth` draw from a source. Nothing is shuffled beforehand, so the state holds no order to keep secret, and a
 * draw that is undone and made again gives the same. Undefined when there is nothing to draw.
 */
export function drawFrom<Item>(random: Random, source: string, nth: number, items: readonly Item[]): Item | undefined {
  return items[Math.floor(random(`${source}/${nth}`) * items.length)];
}

export function copies<Item>(item: Item, count: number): Item[] {
  return Array.from({ length: count }, () => item);
}

/** Takes away one copy for each of those given. */
export function without<Item>(items: readonly Item[], ...taken: readonly Item[]): Item[] {
  const rest = [...items];
  for (const item of taken) if (rest.includes(item)) rest.splice(rest.indexOf(item), 1);
  return rest;
}
