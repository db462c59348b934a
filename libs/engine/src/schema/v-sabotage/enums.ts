import {
  assumptionKinds,
  benefits,
  blasts,
  boxIds,
  colours,
  commandos,
  countIds,
  drawSources,
  effectTokens,
  expansions,
  gear,
  items,
  modes,
  modifiers,
  phases,
  reserveTokens,
  terrainLogs,
  terrainResults,
  terrainStatuses,
  tiles,
  weapons,
} from '@debrief/v-sabotage';
import { enumOf } from '../../graphql/fields';

export const BoxIdEnum = enumOf('VSabotageBoxId', boxIds);
export const ExpansionEnum = enumOf('VSabotageExpansion', ['none', ...expansions]);
export const ModeEnum = enumOf('VSabotageMode', modes);
export const ModifierEnum = enumOf('VSabotageModifier', modifiers);
export const CommandoEnum = enumOf('CommandoId', commandos);
export const XpColourEnum = enumOf('XpColour', colours);
export const TerrainResultEnum = enumOf('TerrainResult', terrainResults);
export const TerrainStatusEnum = enumOf('TerrainStatus', terrainStatuses);
export const TerrainLogEnum = enumOf('TerrainLog', terrainLogs, 'Only LIVE can show that something never happened.');
export const PhaseEnum = enumOf('VSabotagePhase', phases);
export const DrawSourceEnum = enumOf(
  'VSabotageDrawSource',
  drawSources,
  'Danger and luck tokens go with ENEMY_RESERVE.',
);
export const ItemEnum = enumOf('VSabotageItemId', items);
export const GearEnum = enumOf('VSabotageGear', gear);
export const WeaponEnum = enumOf('VSabotageWeapon', [...weapons, 'mg42-nest']);
export const BlastEnum = enumOf('VSabotageBlast', blasts);
export const TileEnum = enumOf('VSabotageTile', tiles, 'MEDIUM_UNSEEN is a medium tile entered for 2 AP.');
export const ReserveTokenEnum = enumOf('VSabotageReserveToken', reserveTokens, 'BLANK is the Ø token.');
export const EffectTokenEnum = enumOf('VSabotageEffectToken', effectTokens);
export const BenefitEnum = enumOf('VSabotageBenefit', benefits);
export const CountIdEnum = enumOf('VSabotageCountId', countIds);
export const AssumptionKindEnum = enumOf('VSabotageAssumptionKind', assumptionKinds);
