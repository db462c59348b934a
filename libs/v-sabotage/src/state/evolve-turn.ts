import type { Evolvers, turnEvents } from '../model/events';
import type { Campaign, Turn } from '../model/state';
import { withFigure } from './figures';
import { withTerrain } from './terrains';

export const turnEvolvers: Evolvers<typeof turnEvents> = {
  TurnBegan(state, { terrain, turn }) {
    const turnsTapped = state.keyMoments !== null;
    const fresh = { inForce: [], eventCard: null, redirected: false, turnsTapped };
    return {
      // Ruling: key moments do not log each enemy that falls, so all count as back in the reserve, or it would run dry.
      ...withTerrain(state, terrain, ({ enemies }) => ({ ...fresh, enemies: state.keyMoments ? [] : enemies })),
      ...(state.keyMoments ? { keyMoments: { turn } } : { live: { turn, phase: 'event', active: null } }),
      team: state.team.map((one) => ({ ...one, spent: 0, extra: 0, done: false })),
    };
  },
  // The Lone Wolf's picks lapse once it can act.
  PhaseBegan: (state, { phase }) => ({
    ...state,
    live: state.live && { turn: state.live.turn, phase, active: null },
    picks: { cards: 0, equipment: 0 },
  }),
  PointsSpent(state, { commando, points, extra, ownTurn }) {
    const before = state.live?.active;
    const turned = ownTurn && before && before !== commando ? withFigure(state, before, () => ({ done: true })) : state;
    const paid = withFigure(turned, commando, (one) => ({ spent: one.spent + points, extra: one.extra - extra }));
    return ownTurn && before !== commando ? withTurn(paid, { active: commando }) : paid;
  },
  TurnEnded: (state, { commando }) => withFigure(state, commando, () => ({ done: true })),
  BonusGained: (state, { commando }) => withFigure(state, commando, ({ bonus }) => ({ bonus: bonus + 1 })),
  BonusSpent: (state, { commando }) =>
    withFigure(state, commando, ({ bonus, extra }) => ({
      bonus: Math.max(0, bonus - 1),
      extra: extra + Number(!!state.live),
    })),
  // Without a live log, nothing would spend the action or end its turn.
  ExtraActionGained: (state, { commando }) =>
    state.live ? withFigure(state, commando, ({ extra }) => ({ extra: extra + 1 })) : state,
  TrapDoorUnlocked: (state) => state,
};

export function withTurn(state: Campaign, change: Partial<Turn>): Campaign {
  return { ...state, live: state.live && { ...state.live, ...change } };
}
