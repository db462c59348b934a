import type { Source } from '@debrief/game';
import { commandos, expansions, modes, modifiers } from '@debrief/v-sabotage';
import { enumOf } from '../fields';

export const SourceEnum = enumOf<Source>(
  'Source',
  ['published', 'assumed', 'entered'],
  'Where a component value comes from.',
);
export const BoxIdEnum = enumOf('VSabotageBoxId', ['base', 'ghost', ...expansions]);
export const ExpansionEnum = enumOf('VSabotageExpansion', ['none', ...expansions]);
export const ModeEnum = enumOf('VSabotageMode', modes);
export const ModifierEnum = enumOf('VSabotageModifier', modifiers);
export const CommandoEnum = enumOf('CommandoId', commandos);
export const XpColourEnum = enumOf('XpColour', ['yellow', 'blue']);
export const TerrainResultEnum = enumOf('TerrainResult', ['won', 'lost']);
export const TerrainStatusEnum = enumOf('TerrainStatus', ['ahead', 'in-play', 'won', 'lost', 'abandoned']);
