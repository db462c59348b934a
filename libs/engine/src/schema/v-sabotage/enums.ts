import * as vs from '@debrief/v-sabotage';
import { enumOf } from '../../graphql/fields';
import { OWN_VALUES } from '../box/box.model';

export const BoxIdEnum = enumOf('VSabotageBoxId', vs.boxIds);
export const ExpansionEnum = enumOf('VSabotageExpansion', ['none', ...vs.expansions]);
export const ModeEnum = enumOf('VSabotageMode', vs.modes);
export const ModifierEnum = enumOf('VSabotageModifier', vs.modifiers);
export const CommandoEnum = enumOf('CommandoId', vs.commandos, OWN_VALUES);
export const XpColourEnum = enumOf('XpColour', vs.colours);
export const TerrainResultEnum = enumOf('TerrainResult', vs.terrainResults);
export const TerrainStatusEnum = enumOf('TerrainStatus', vs.terrainStatuses);
export const TerrainLogEnum = enumOf(
  'TerrainLog',
  vs.terrainLogs,
  'PARTIAL is a result only. It cannot show that something never happened.',
);
export const SheetPartEnum = enumOf('VSabotageSheetPart', vs.sheetParts, 'CONDITION is the wounds and the uniform.');
export const SkippableEnum = enumOf(
  'VSabotageSkippable',
  vs.skippables,
  'TURNS: `nextTurn` was not played every turn. DOGS: sightings did not say whether a dog made them.',
);
export const PhaseEnum = enumOf('VSabotagePhase', vs.phases);
export const DrawSourceEnum = enumOf(
  'VSabotageDrawSource',
  vs.drawSources,
  'Danger and luck tokens go with ENEMY_RESERVE.',
);
export const ItemEnum = enumOf('VSabotageItemId', vs.items);
export const GearEnum = enumOf('VSabotageGear', vs.gear);
export const WeaponEnum = enumOf('VSabotageWeapon', [...vs.weapons, 'mg42-nest']);
export const BlastEnum = enumOf('VSabotageBlast', vs.blasts);
export const TileEnum = enumOf('VSabotageTile', vs.tiles, 'MEDIUM_UNSEEN is a medium tile entered for 2 AP.');
export const ReserveTokenEnum = enumOf('VSabotageReserveToken', vs.reserveTokens, 'BLANK is the Ø token.');
export const EffectTokenEnum = enumOf('VSabotageEffectToken', vs.effectTokens);
export const BenefitEnum = enumOf('VSabotageBenefit', vs.benefits);
export const CountIdEnum = enumOf('VSabotageCountId', vs.countIds);
export const AssumptionKindEnum = enumOf('VSabotageAssumptionKind', vs.assumptionKinds);
export const OwnKindEnum = enumOf('VSabotageOwnKind', ['commando']);
export const ListKindEnum = enumOf('VSabotageListKind', vs.listKinds);
