export { medalTrack, type Medal } from './challenges/medals/track';
export { vSabotage } from './game';
export { owns, type Box, type Stage } from './model/box';
export { listKinds, type BoxEntry, type PastedList } from './model/box-entries';
export { commandoName, commandos, type Commando } from './model/commandos';
export { commandosIn, countIds, countsByGroup, kitOf, type CountId } from './model/components';
export { boxIds, expansions, type BoxId } from './model/expansions';
export { blasts, gear, itemName, items, weapons, type Gear, type Item, type Weapon } from './model/items';
export { terrainCards } from './model/layouts';
export {
  drawSources,
  modes,
  modifiers,
  type Draft,
  type DrawSource,
  type Mode,
  type Modifier,
  type Options,
} from './model/set-up';
export {
  phases,
  sheetParts,
  skippables,
  terrainLogs,
  terrainResults,
  terrainStatuses,
  type Skippable,
  type TerrainResult,
} from './model/state';
export { tiles, type Tile } from './model/stealth';
export { effectTokens, reserveTokens, type EffectToken, type ReserveToken } from './model/tokens';
export { cardName, colours, type XpCard } from './model/xp-cards';
export type { Action } from './rules/decide';
export type { VSabotage } from './rules/game-types';
export { benefits } from './rules/reinforcements/effects';
export { assumptionKinds, type Assumption } from './view/assumptions';
export { previewSetUp, type SetUpPreview } from './view/set-up-preview';
export type { TerrainView, View } from './view/view';
