import type { CountedMeasure, Game, Named } from '@debrief/game';
import type { CountedPlay } from './counted-play';
import { groupingRules, type Group, type Grouping } from './groupings';
import { figureOf, isCounted, type Measure } from './measures';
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

const UNKNOWN: Sums = { sum: 0, games: 0, unknownGames: 1 };
const NOTHING: Sums = { sum: 0, games: 0, unknownGames: 0 };

export function addSums({ sum, games, unknownGames }: Sums = NOTHING, other: Sums, sign = 1): Sums {
  return {
    sum: sum + sign * other.sum,
    games: games + sign * other.games,
    unknownGames: unknownGames + sign * other.unknownGames,
  };
}

/** What one game adds to a breakdown, and by which moments. */
export function cellsOf(game: Game, play: CountedPlay, pair: Pair): (Cell & { moments: number[] })[] {
  return groupingRules[pair.by].groupsOf(play, game).flatMap((group) => {
    const sums = sumsOf(play, pair, group);
    if (!sums) return [];
    return { id: group.id, name: group.name, ...sums, moments: sums.games ? momentsOf(play, pair.measure, group) : [] };
  });
}

/** What one game adds to one of its rows. Undefined if the measure leaves the game out. */
export function sumsOf(play: CountedPlay, { measure, by }: Pair, group: Group): Sums | undefined {
  if (group.measure && group.measure !== measure) return undefined;
  if (!isCounted(measure)) {
    if (play.ended === null || play.result === 'abandoned') return undefined;
    const sum = figureOf(play, measure);
    return sum === null ? UNKNOWN : { sum, games: 1, unknownGames: 0 };
  }

  const own = countsOf(play, measure, group);
  // What a thin log holds did happen, but its silence says nothing.
  if (!own.length && (group.unknown || !isTracked(play, measure, by))) return UNKNOWN;
  return { sum: own.reduce((total, { amount }) => total + amount, 0), games: 1, unknownGames: 0 };
}

function isTracked({ tracked, counts }: CountedPlay, measure: CountedMeasure, by: Grouping): boolean {
  if (!tracked.includes(measure)) return false;
  return by !== 'turn' || counts.every((count) => count.measure !== measure || count.turn !== null);
}

function countsOf({ counts }: CountedPlay, measure: CountedMeasure, group: Group): CountedPlay['counts'] {
  return counts.filter((count) => count.measure === measure && (group.owns?.(count) ?? true));
}

function momentsOf(play: CountedPlay, measure: Measure, group: Group): number[] {
  if (isCounted(measure)) return [...new Set(countsOf(play, measure, group).map(({ moment }) => moment))];
  return play.ended === null || (measure === 'points' && !play.points) ? [] : [play.ended];
}
