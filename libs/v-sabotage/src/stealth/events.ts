import type { Evolvers } from '../campaign/events';
import { withTerrain } from '../campaign/terrains';
import type { By } from '../commandos/events';
import { withTrooper } from '../commandos/team';

export const tiles = ['small', 'medium', 'medium-unseen', 'large'] as const;
export type Tile = (typeof tiles)[number];
export type Giveaway = 'tile' | 'noise' | 'check' | 'dog' | 'other';

export interface StealthEvents {
  Moved: By & { tile: Tile; inUniform: boolean };
  StealthCheckDue: By & { count: number; dog: boolean };
  /** `dice` is empty when players told only the outcome. */
  StealthChecked: By & { dice: readonly number[]; seen: boolean };
  BecameVisible: By & { cause: Giveaway };
  BecameStealthy: By;
  AlarmRaised: { terrain: number; cause: 'seen' | 'crowding' | 'override' };
  AlarmTurnedOff: { terrain: number; cause: 'commando' | 'luck' | 'override' };
}

export const stealthEvolvers: Evolvers<StealthEvents> = {
  Moved: (state) => state,
  StealthCheckDue: (state, { terrain, commando, count, dog }) => ({
    ...state,
    tasks: [...state.tasks, { kind: 'stealth-check', terrain, commando, dice: count, dog }],
  }),
  StealthChecked: (state) => ({ ...state, tasks: state.tasks.slice(1) }),
  BecameVisible: (state, { terrain, commando, cause }) =>
    withTrooper(state, commando, () => ({ visible: true, lastSighting: { terrain, cause } })),
  BecameStealthy: (state, { commando }) => withTrooper(state, commando, () => ({ visible: false })),
  AlarmRaised: (state, { terrain }) => withTerrain(state, terrain, () => ({ alarm: true, alarmEverRaised: true })),
  AlarmTurnedOff: (state, { terrain, cause }) =>
    withTerrain(state, terrain, (play) => ({
      alarm: false,
      alarmTurnedOff: play.alarmTurnedOff || cause === 'commando',
    })),
};
