import type { Evolvers, stealthEvents } from '../model/events';
import { withFigure } from './figures';
import { withTerrain } from './terrains';

export const stealthEvolvers: Evolvers<typeof stealthEvents> = {
  Moved: (state) => state,
  StealthCheckDue: (state, { terrain, commando, count, dog }) => ({
    ...state,
    tasks: [...state.tasks, { kind: 'stealth-check', terrain, commando, dice: count, dog }],
  }),
  StealthChecked: (state) => ({ ...state, tasks: state.tasks.slice(1) }),
  BecameVisible: (state, { terrain, commando, cause }) =>
    withFigure(state, commando, () => ({ visible: true, lastSighting: { terrain, cause } })),
  BecameStealthy: (state, { commando }) => withFigure(state, commando, () => ({ visible: false })),
  AlarmRaised: (state, { terrain }) => withTerrain(state, terrain, () => ({ alarm: true, alarmEverRaised: true })),
  AlarmTurnedOff: (state, { terrain, cause }) =>
    withTerrain(state, terrain, (current) => ({
      alarm: false,
      alarmTurnedOff: current.alarmTurnedOff || cause === 'commando',
    })),
};
