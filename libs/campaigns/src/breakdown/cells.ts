import type { Game, Named } from '@debrief/game';
import type { CountedPlay } from './counted-play';
import { groupingRules } from './groupings';
import { figureOf, isCounted } from './measures';
import type { Pair } from './pairs';

/** They can be added and subtracted, game by game. */
export interface Sums {
  readonly sum: number;
  readonly games: number;
  /** The games that belong to the row, but did not track the measure. */
  readonly unknownGames: number;
}

/** A part of a row. */
export interface Cell extends Named, Sums {}

const UNKNOWN = { sum: 0, games: 0, unknownGames: 1, moments: [] };

export function addSums(one: Sums | undefined, other: Sums, sign = 1): Sums {
  const add = (field: keyof Sums): number => (one?.[field] ?? 0) + sign * other[field];
  return { sum: add('sum'), games: add('games'), unknownGames: add('unknownGames') };
}

/** What one game adds to a breakdown, and by which moments. */
export function cellsOf(game: Game, play: CountedPlay, { measure, by }: Pair): (Cell & { moments: number[] })[] {
  const rule = groupingRules[by];
  if (!isCounted(measure)) {
    if (play.ended === null || play.result === 'abandoned') return [];
    const sum = figureOf(play, measure);
    const moments = measure === 'points' && !sum ? [] : [play.ended];
    const sums = sum === null ? UNKNOWN : { sum, games: 1, unknownGames: 0, moments };
    return rule.groupsOf(play, game).map(({ id, name }) => ({ id, name, ...sums }));
  }

  const counts = play.counts.filter((count) => count.measure === measure);
  const tracked = play.tracked.includes(measure) && (by !== 'turn' || counts.every(({ turn }) => turn !== null));
  return rule.groupsOf({ ...play, counts }, game).map((group) => {
    const { id, name, unknown } = group;
    const own = counts.filter((count) => group.owns?.(count) ?? true);
    // What a thin log holds did happen, but its silence says nothing.
    if (!own.length && (!tracked || unknown)) return { id, name, ...UNKNOWN };
    const sum = own.reduce((total, { amount }) => total + amount, 0);
    return { id, name, sum, games: 1, unknownGames: 0, moments: [...new Set(own.map(({ moment }) => moment))] };
  });
}
