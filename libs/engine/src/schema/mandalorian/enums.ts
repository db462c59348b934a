import * as ma from '@debrief/mandalorian';
import { enumOf } from '../../graphql/fields';
import { OWN_VALUES } from '../box/box.model';

export const MissionEnum = enumOf('MandalorianMissionId', ma.missionIds, OWN_VALUES);
export const ModeEnum = enumOf('MandalorianMode', ma.modes, 'CAST is the mission’s own characters, one each.');
export const DifficultyEnum = enumOf('MandalorianDifficulty', ma.difficulties);
export const DrawSourceEnum = enumOf('MandalorianDrawSource', ma.drawSources);
export const ResultEnum = enumOf(
  'MandalorianResult',
  ma.results,
  'WON is the objective being met. With ALL_DOWN every player loses.',
);
export const LogEnum = enumOf('MissionLog', ma.missionLogs);
export const CharacterEnum = enumOf('CharacterId', ma.characters, OWN_VALUES);
export const ConditionEnum = enumOf('CharacterCondition', ma.figureConditions);
export const MotivationEnum = enumOf('Motivation', ma.motivations);
export const StepEnum = enumOf('MandalorianStep', ma.steps);
export const SlotEnum = enumOf('SlotId', ma.slotIds);
export const ActionSlotEnum = enumOf('ActionSlotId', ma.actionSlots, 'The slots that every mission has.');
export const PlanningCardEnum = enumOf('PlanningCardId', ma.planningCards, OWN_VALUES);
export const ClassEnum = enumOf('EnemyClassId', ma.classes);
export const AbilityEnum = enumOf('EnemyAbilityId', ma.abilities, OWN_VALUES);
export const TierEnum = enumOf('ThreatTierId', ma.tiers);
export const RoleEnum = enumOf('ThreatRoleId', ma.roles, 'The enemies that a rule or a challenge names.');
export const CountIdEnum = enumOf('MandalorianCountId', ma.countIds);
export const RunStatusEnum = enumOf('RunStatus', ['going', 'complete', 'broken']);
export const ActivationEnum = enumOf('EnemyDeed', ma.activations);
export const TriggerEnum = enumOf('EnemyTrigger', ma.triggers);
export const ExpansionEnum = enumOf('MandalorianExpansion', ma.expansions);
export const OwnKindEnum = enumOf(
  'MandalorianOwnKind',
  ma.ownKinds,
  'The first three are missions, and PLANNING is a kind of planning card.',
);
export const EnvelopeEnum = enumOf('EnvelopeAnswer', ma.envelopeAnswers);
export const ListKindEnum = enumOf('MandalorianListKind', ma.listKinds);
