import type { GameTypes } from '../rules/game-types';

export const turningPointKinds = [
  'sighting',
  'alarm',
  'alarm-off',
  'wound',
  'rescue',
  'elimination',
  'enemy-down',
  'objective',
  'setback',
  'win',
  'loss',
] as const;
export type TurningPointKind = (typeof turningPointKinds)[number];

/** Which events the report of a terrain or mission tells. None of these is ever given a secret event. */
export interface TurningPointRules<T extends GameTypes> {
  readonly on: readonly T['event']['type'][];
  /** Gets one span's events of those types, in order, and gives the ones worth telling. */
  pick(events: readonly T['event'][]): Map<T['event'], TurningPointKind>;
}
