import { isOneOf, without } from '@debrief/game';
import type { Campaign } from '../campaign/campaign';
import type { Evolvers } from '../campaign/events';
import { withTerrain } from '../campaign/terrains';
import type { By } from '../commandos/events';
import { withTrooper } from '../commandos/team';
import { tokenItems, type Gear, type Item, type Loot, type Weapon } from './items';

export const blasts = ['gas-barrel', 'goliath', 'other'] as const;
export type Cause = Weapon | Gear | (typeof blasts)[number] | 'mg42-nest' | 'close-combat' | 'flee';
export type Place = 'tile' | 'reserve' | 'discard';

export interface EquipmentEvents {
  ItemGained: By & { item: Item; from: Place; pick: boolean };
  /** An `armed` charge or a `worn` uniform stays out of the discard. */
  ItemLost: By & { item: Item; to: Place | 'armed' | 'worn'; used: boolean };
  ItemUsed: By & { item: Gear };
  Shot: By & { item: Weapon | 'mg42-nest' };
  FoughtInCloseCombat: By;
  TntDetonated: By;
  UniformPutOn: By;
  UniformLost: By;
  /** `loot` tells whether each left an equipment token. */
  EnemiesEliminated: { terrain: number; count: number; cause: Cause; nest: number; turn: number; loot: boolean };
  LootDrawn: { terrain: number; item: Loot };
  EquipmentShuffled: object;
  FleeTokenDiscarded: { terrain: number; asked: boolean };
}

export const equipmentEvolvers: Evolvers<EquipmentEvents> = {
  ItemGained(state, { terrain, commando, item, from, pick }) {
    const taken = withTerrain(state, from === 'tile' ? terrain : 0, ({ loose }) => ({ loose: without(loose, item) }));
    const discard =
      from === 'discard' && isOneOf(tokenItems, item)
        ? without(state.equipment.discard, item)
        : state.equipment.discard;
    return {
      ...withTrooper(taken, commando, ({ items }) => ({ items: [...items, item] })),
      equipment: { ...state.equipment, discard },
      picks: { ...state.picks, equipment: Math.max(0, state.picks.equipment - Number(pick)) },
    };
  },
  ItemLost(state, { terrain, commando, item, to }) {
    const lost = withTrooper(state, commando, ({ items }) => ({ items: without(items, item) }));
    if (to === 'tile') return withTerrain(lost, terrain, ({ loose }) => ({ loose: [...loose, item] }));
    if (to === 'armed') return withTerrain(lost, terrain, ({ armedTnt }) => ({ armedTnt: armedTnt + 1 }));
    return to === 'discard' && isOneOf(tokenItems, item) ? discarding(lost, item) : lost;
  },
  ItemUsed: (state) => state,
  Shot: (state) => state,
  FoughtInCloseCombat: (state) => state,
  TntDetonated: (state, { terrain }) =>
    discarding(
      withTerrain(state, terrain, ({ armedTnt }) => ({ armedTnt: armedTnt - 1 })),
      'tnt',
    ),
  UniformPutOn: (state, { commando }) => withTrooper(state, commando, () => ({ uniform: true })),
  UniformLost: (state, { commando }) =>
    discarding(
      withTrooper(state, commando, () => ({ uniform: false })),
      'uniform',
    ),
  // vs.loot: they return to the reserve. Which ones fell is not asked, so the earliest to arrive go first.
  EnemiesEliminated: (state, { terrain, count }) =>
    withTerrain(state, terrain, ({ enemies }) => ({ enemies: enemies.slice(count) })),
  LootDrawn(state, { terrain, item }) {
    if (item === 'spotted') return discarding(state, item);
    const placed = withTerrain(state, terrain, ({ loose }) => ({ loose: [...loose, item] }));
    return item === 'flee' ? { ...placed, tasks: [...state.tasks, { kind: 'flee', terrain }] } : placed;
  },
  EquipmentShuffled: (state) => ({ ...state, equipment: { ...state.equipment, discard: [] } }),
  FleeTokenDiscarded(state, { terrain, asked }) {
    const taken = withTerrain(state, terrain, ({ loose }) => ({ loose: without(loose, 'flee') }));
    const { discard, fleeTokens } = state.equipment;
    // At the table the discard may have been shuffled back unannounced.
    const counted = discard.filter((token) => token === 'flee').length < fleeTokens ? discarding(taken, 'flee') : taken;
    return { ...counted, tasks: state.tasks.slice(Number(asked)) };
  },
};

function discarding(state: Campaign, token: Loot): Campaign {
  return { ...state, equipment: { ...state.equipment, discard: [...state.equipment.discard, token] } };
}
