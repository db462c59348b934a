export { mandalorian } from './game';
export {
  abilities,
  actionSlots,
  characterSheet,
  classes,
  countIds,
  envelopeAnswers,
  expansions,
  missionSheet,
  MOST_SKILL_CARDS,
  ownKinds,
  planningCards,
  roles,
  tiers,
  triggers,
} from './model/box';
export type {
  ActionSlot,
  Box,
  CountId,
  EnemyClass,
  EnvelopeAnswer,
  Expansion,
  OwnKind,
  PlanningCard,
  SkillCard,
  Threat,
  TriggeredAbility,
} from './model/box';
export { listKinds, type BoxEntry, type PastedList } from './model/box-entries';
export { characterName, characters, type Character } from './model/characters';
export { abilitiesIn, charactersIn, countOf, countsIn, missionsIn, planningCardsIn } from './model/contents';
export { difficulties, drawSources, missionIds, missionName, modes, results } from './model/missions';
export type { Choices, Difficulty, Draft, DrawSource, MissionId, Mode, Result } from './model/missions';
export { abilityName, className, countName, planningName, roleName, slotName, tierName } from './model/names';
export { activations, figureConditions, missionLogs, motivations, slotIds, steps } from './model/state';
export type { Activation, Motivation, SlotId } from './model/state';
export { assumedEntries } from './rules/box/assumptions';
export type { Action } from './rules/decide';
export type { Mandalorian } from './rules/game-types';
export { previewSetUp, type SetUpPreview } from './view/set-up-preview';
export type { FigureView, MissionView, RunView, View } from './view/view';
