import type { Campaign } from '../campaign/campaign';
import type { Evolvers } from '../campaign/events';
import { withTerrain } from '../campaign/terrains';
import type { Commando } from '../commandos/commandos';
import { ownPointsCount, spentToLeave, withTrooper } from '../commandos/team';
import { withUnseen } from '../reinforcements/events';
import { withLive } from '../turn/events';
import type { Slip } from './slips';

export type Counter =
  | 'wounds'
  | 'bonusTokens'
  | 'actionPoints'
  | 'objectivesDone'
  | 'entrances'
  | 'armedTnt'
  | 'turn'
  | 'dangerTokens'
  | 'luckTokens';

export interface OverrideEvents {
  /** `rules` are those that it passed: none when it set values. */
  Overridden: { terrain: number; rules: readonly string[]; note: string | null };
  ValueSet: { terrain: number; commando: Commando | null; counter: Counter; count: number };
  /** Challenges forget the latest such thing on `terrain`. Other events put the values right. A wound has its `turn`. */
  SlipStruck: { terrain: number; commando: Commando | null; slip: Slip; turn?: number | null };
}

export const overrideEvolvers: Evolvers<OverrideEvents> = {
  Overridden: (state, { terrain }) => withTerrain(state, terrain, ({ overrides }) => ({ overrides: overrides + 1 })),
  ValueSet: setCounter,
  SlipStruck(state, { commando, slip }) {
    if (!commando) return state;
    return withTrooper(state, commando, ({ woundsLogged }) =>
      slip === 'wound' ? { woundsLogged: woundsLogged.slice(0, -1) } : { lastSighting: null },
    );
  },
};

function setCounter(state: Campaign, { terrain, commando, counter, count }: OverrideEvents['ValueSet']): Campaign {
  switch (counter) {
    case 'wounds':
      return commando ? withTrooper(state, commando, () => ({ wounds: count })) : state;
    case 'bonusTokens':
      return commando ? withTrooper(state, commando, () => ({ bonus: count })) : state;
    case 'actionPoints':
      if (!commando) return state;
      return withTrooper(state, commando, (one) =>
        ownPointsCount(state) ? { spent: spentToLeave(one, count), extra: 0, done: false } : { extra: count },
      );
    case 'objectivesDone':
    case 'armedTnt':
      return withTerrain(state, terrain, () => ({ [counter]: count }));
    case 'entrances':
      return withTerrain(state, terrain, () => ({ entrancesTold: count, entrancesClosed: 0 }));
    case 'turn':
      return withLive(state, { turn: count });
    case 'dangerTokens':
      return withUnseen(state, 'danger', count - state.tokens.unseen.danger);
    case 'luckTokens':
      return withUnseen(state, 'luck', count - state.tokens.unseen.luck);
  }
}
