import type { Events, Evolvers, overrideEvents } from '../model/events';
import type { Campaign } from '../model/state';
import { withUnseen } from './evolve-reinforcements';
import { withTurn } from './evolve-turn';
import { isBeforeEnemyPhase, pointsSpentIfLeft, withFigure } from './figures';
import { withTerrain } from './terrains';

export const overrideEvolvers: Evolvers<typeof overrideEvents> = {
  Overridden: (state, { terrain }) => withTerrain(state, terrain, ({ overrides }) => ({ overrides: overrides + 1 })),
  ValueSet: setCounter,
  SlipStruck(state, { commando, slip }) {
    if (!commando) return state;
    return withFigure(state, commando, ({ woundsLogged }) =>
      slip === 'wound' ? { woundsLogged: woundsLogged.slice(0, -1) } : { lastSighting: null },
    );
  },
};

function setCounter(state: Campaign, { terrain, commando, counter, count }: Events['ValueSet']): Campaign {
  switch (counter) {
    case 'wounds':
      return commando ? withFigure(state, commando, () => ({ wounds: count })) : state;
    case 'bonusTokens':
      return commando ? withFigure(state, commando, () => ({ bonus: count })) : state;
    case 'actionPoints':
      if (!commando) return state;
      return withFigure(state, commando, (one) =>
        isBeforeEnemyPhase(state) ? { spent: pointsSpentIfLeft(one, count), extra: 0, done: false } : { extra: count },
      );
    case 'objectivesDone':
    case 'armedTnt':
      return withTerrain(state, terrain, () => ({ [counter]: count }));
    case 'entrances':
      return withTerrain(state, terrain, () => ({ entrancesTold: count, entrancesClosed: 0 }));
    case 'turn':
      return state.keyMoments ? { ...state, keyMoments: { turn: count } } : withTurn(state, { turn: count });
    case 'dangerTokens':
      return withUnseen(state, 'danger', count - state.tokens.unseen.danger);
    case 'luckTokens':
      return withUnseen(state, 'luck', count - state.tokens.unseen.luck);
  }
}
