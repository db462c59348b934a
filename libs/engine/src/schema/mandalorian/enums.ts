import * as ma from '@debrief/mandalorian';
import { enumOf } from '../../graphql/fields';

export const MissionEnum = enumOf('MandalorianMissionId', ma.missionIds);
export const ModeEnum = enumOf('MandalorianMode', ma.modes, 'CAST is the mission’s own characters, one each.');
export const DifficultyEnum = enumOf('MandalorianDifficulty', ma.difficulties);
export const DrawSourceEnum = enumOf('MandalorianDrawSource', ma.drawSources);
export const ResultEnum = enumOf(
  'MandalorianResult',
  ma.results,
  'WON is the objective being met. With ALL_DOWN every player loses.',
);
export const LogEnum = enumOf('MissionLog', ma.missionLogs);
export const CharacterEnum = enumOf('CharacterId', ma.characters);
export const ConditionEnum = enumOf('CharacterCondition', ma.figureConditions);
export const MotivationEnum = enumOf('Motivation', ma.motivations);
export const StepEnum = enumOf('MandalorianStep', ma.steps);
export const SlotEnum = enumOf('SlotId', ma.slotIds);
export const ActionSlotEnum = enumOf('ActionSlotId', ma.actionSlots, 'The slots that every mission has.');
export const PlanningCardEnum = enumOf('PlanningCardId', ma.planningCards);
export const ClassEnum = enumOf('EnemyClassId', ma.classes);
export const AbilityEnum = enumOf('EnemyAbilityId', ma.abilities);
export const TierEnum = enumOf('ThreatTierId', ma.tiers);
export const RoleEnum = enumOf('ThreatRoleId', ma.roles, 'The enemies that a rule or a challenge names.');
export const CountIdEnum = enumOf('MandalorianCountId', ma.countIds);
export const RunStatusEnum = enumOf('RunStatus', ['going', 'complete', 'broken']);
export const ActivationEnum = enumOf('EnemyDeed', ma.activations);
export const TriggerEnum = enumOf('EnemyTrigger', ma.triggers);
