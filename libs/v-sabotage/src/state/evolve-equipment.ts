import { isOneOf, without } from '@debrief/game';
import type { equipmentEvents, Evolvers } from '../model/events';
import { tokenItems, type Loot } from '../model/items';
import type { Campaign } from '../model/state';
import { withFigure } from './figures';
import { withTerrain } from './terrains';

export const equipmentEvolvers: Evolvers<typeof equipmentEvents> = {
  ItemGained(state, { terrain, commando, item, from, pick }) {
    const taken = withTerrain(state, from === 'tile' ? terrain : 0, ({ loose }) => ({ loose: without(loose, item) }));
    const discard =
      from === 'discard' && isOneOf(tokenItems, item)
        ? without(state.equipment.discard, item)
        : state.equipment.discard;
    return {
      ...withFigure(taken, commando, ({ items }) => ({ items: [...items, item] })),
      equipment: { ...state.equipment, discard },
      picks: { ...state.picks, equipment: Math.max(0, state.picks.equipment - Number(pick)) },
    };
  },
  ItemLost(state, { terrain, commando, item, to }) {
    const lost = withFigure(state, commando, ({ items }) => ({ items: without(items, item) }));
    if (to === 'tile') return withTerrain(lost, terrain, ({ loose }) => ({ loose: [...loose, item] }));
    if (to === 'armed') return withTerrain(lost, terrain, ({ armedTnt }) => ({ armedTnt: armedTnt + 1 }));
    return to === 'discard' && isOneOf(tokenItems, item) ? withDiscarded(lost, item) : lost;
  },
  ItemUsed: (state) => state,
  Shot: (state) => state,
  FoughtInCloseCombat: (state) => state,
  TntDetonated: (state, { terrain }) =>
    withDiscarded(
      withTerrain(state, terrain, ({ armedTnt }) => ({ armedTnt: Math.max(0, armedTnt - 1) })),
      'tnt',
    ),
  UniformPutOn: (state, { commando }) => withFigure(state, commando, () => ({ uniform: true })),
  UniformLost: (state, { commando }) =>
    withDiscarded(
      withFigure(state, commando, () => ({ uniform: false })),
      'uniform',
    ),
  // vs.loot: they return to the reserve. Which ones fell is not asked, so the earliest to arrive go first.
  EnemiesEliminated: (state, { terrain, count }) =>
    withTerrain(state, terrain, ({ enemies }) => ({ enemies: enemies.slice(count), enemyFell: true })),
  LootDrawn(state, { terrain, item }) {
    if (item === 'spotted') return withDiscarded(state, item);
    const placed = withTerrain(state, terrain, ({ loose }) => ({ loose: [...loose, item] }));
    return item === 'flee' ? { ...placed, tasks: [...state.tasks, { kind: 'flee', terrain }] } : placed;
  },
  EquipmentShuffled: (state) => ({ ...state, equipment: { ...state.equipment, discard: [] } }),
  FleeTokenDiscarded(state, { terrain, asked }) {
    const taken = withTerrain(state, terrain, ({ loose }) => ({ loose: without(loose, 'flee') }));
    const { discard, fleeTokens } = state.equipment;
    // At the table the discard may have been shuffled back unannounced.
    const counted =
      discard.filter((token) => token === 'flee').length < fleeTokens ? withDiscarded(taken, 'flee') : taken;
    return { ...counted, tasks: state.tasks.slice(Number(asked)) };
  },
};

function withDiscarded(state: Campaign, token: Loot): Campaign {
  return { ...state, equipment: { ...state.equipment, discard: [...state.equipment.discard, token] } };
}
