import type { Campaign, Live } from '../campaign/campaign';
import type { Evolvers } from '../campaign/events';
import { withTerrain } from '../campaign/terrains';
import type { Commando } from '../commandos/commandos';
import type { By } from '../commandos/events';
import { withTrooper } from '../commandos/team';

export interface TurnEvents {
  LiveLogBegan: { terrain: number };
  LiveLogDropped: { terrain: number };
  /** One for each terrain in play. */
  TurnBegan: { terrain: number; turn: number };
  PhaseBegan: { phase: Live['phase'] };
  /** In its `ownTurn` the commando becomes the active one, which ends the turn of the one before. */
  PointsSpent: { commando: Commando; points: number; extra: number; ownTurn: boolean };
  TurnEnded: { commando: Commando };
  BonusGained: By & { banked: boolean };
  BonusSpent: By;
  ExtraActionGained: By;
  TrapDoorUnlocked: By;
}

export const turnEvolvers: Evolvers<TurnEvents> = {
  LiveLogBegan: (state, { terrain }) => ({
    ...withTerrain(state, terrain, () => ({ log: 'live', commandos: [] })),
    live: { turn: 1, phase: 'event', active: null },
  }),
  LiveLogDropped: (state, { terrain }) => ({
    ...withTerrain(state, terrain, () => ({ log: 'partial' })),
    live: null,
    team: state.team.map((one) => ({ ...one, terrain: null, spent: 0, extra: 0, done: false })),
  }),
  TurnBegan: (state, { terrain, turn }) => ({
    ...withTerrain(state, terrain, () => ({ inForce: [], eventCard: null, redirected: false })),
    live: { turn, phase: 'event', active: null },
    team: state.team.map((one) => ({ ...one, spent: 0, extra: 0, done: false })),
  }),
  // The Lone Wolf's picks lapse once it can act.
  PhaseBegan: (state, { phase }) => ({
    ...state,
    live: state.live && { turn: state.live.turn, phase, active: null },
    picks: { cards: 0, equipment: 0 },
  }),
  PointsSpent(state, { commando, points, extra, ownTurn }) {
    const before = state.live?.active;
    const turned =
      ownTurn && before && before !== commando ? withTrooper(state, before, () => ({ done: true })) : state;
    const paid = withTrooper(turned, commando, (one) => ({ spent: one.spent + points, extra: one.extra - extra }));
    return ownTurn && before !== commando ? withLive(paid, { active: commando }) : paid;
  },
  TurnEnded: (state, { commando }) => withTrooper(state, commando, () => ({ done: true })),
  BonusGained: (state, { commando }) => withTrooper(state, commando, ({ bonus }) => ({ bonus: bonus + 1 })),
  BonusSpent: (state, { commando }) =>
    withTrooper(state, commando, ({ bonus, extra }) => ({ bonus: bonus - 1, extra: extra + 1 })),
  // Without a live log, nothing would spend the action or end its turn.
  ExtraActionGained: (state, { commando }) =>
    state.live ? withTrooper(state, commando, ({ extra }) => ({ extra: extra + 1 })) : state,
  TrapDoorUnlocked: (state) => state,
};

export function withLive(state: Campaign, change: Partial<Live>): Campaign {
  return { ...state, live: state.live && { ...state.live, ...change } };
}
