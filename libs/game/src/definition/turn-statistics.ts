/**
 * What the statistics count in each turn of a live log, with its description in the API. The SQL columns and the GraphQL
 * fields are made from this list. A game says what each of its events adds, in `turnCounts`.
 */
export const turnStatistics = [
  { name: 'wounds', description: 'Wounds in V-Sabotage, and points of damage in The Mandalorian.' },
  { name: 'eliminations', description: 'Commandos eliminated, or characters defeated.' },
  { name: 'enemiesDown', description: undefined },
] as const;

/** A statistic that is left out counts as 0. */
export type TurnCounts = Partial<Record<(typeof turnStatistics)[number]['name'], number>>;

export function addTurnCounts(one: TurnCounts = {}, other: TurnCounts = {}): TurnCounts {
  const sum: TurnCounts = {};
  for (const { name } of turnStatistics) sum[name] = (one[name] ?? 0) + (other[name] ?? 0);
  return sum;
}
