import { countedMeasures, type CountedMeasure } from '@debrief/game';
import type { CountedPlay } from './counted-play';

/** A `total` adds its games up. A `share`, from 0 to 1, and `minutes` are their average. */
export const units = ['total', 'share', 'minutes'] as const;
export type Unit = (typeof units)[number];

/** The measures that a finished game has one figure for. Null is unknown. */
const gameMeasures = {
  plays: { unit: 'total', of: () => 1 },
  'win-rate': { unit: 'share', of: ({ result }) => result && Number(result === 'won') },
  minutes: { unit: 'minutes', of: ({ minutes }) => minutes },
  points: { unit: 'total', of: ({ points = 0 }) => points },
} satisfies Record<string, { unit: Unit; of: (play: CountedPlay) => number | null }>;

type GameMeasure = keyof typeof gameMeasures;
export type Measure = GameMeasure | CountedMeasure;

export const measures: readonly Measure[] = [
  ...Object.keys(gameMeasures).filter((id): id is GameMeasure => id in gameMeasures),
  ...countedMeasures,
];

export function isCounted(measure: Measure): measure is CountedMeasure {
  return !(measure in gameMeasures);
}

export function unitOf(measure: Measure): Unit {
  return isCounted(measure) ? 'total' : gameMeasures[measure].unit;
}

export function figureOf(play: CountedPlay, measure: GameMeasure): number | null {
  return gameMeasures[measure].of(play);
}
