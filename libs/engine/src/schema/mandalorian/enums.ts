import {
  abilities,
  actionSlots,
  characters,
  classes,
  countIds,
  difficulties,
  drawSources,
  missionIds,
  modes,
  motivations,
  planningCards,
  results,
  roles,
  slotIds,
  steps,
  tiers,
} from '@debrief/mandalorian';
import { enumOf } from '../../graphql/fields';

export const MissionEnum = enumOf('MandalorianMissionId', missionIds);
export const ModeEnum = enumOf('MandalorianMode', modes, 'CAST is the mission’s own characters, one each.');
export const DifficultyEnum = enumOf('MandalorianDifficulty', difficulties);
export const DrawSourceEnum = enumOf('MandalorianDrawSource', drawSources);
export const ResultEnum = enumOf(
  'MandalorianResult',
  results,
  'WON is the objective being met. With ALL_DOWN every player loses.',
);
export const LogEnum = enumOf('MissionLog', ['none', 'partial', 'live']);
export const CharacterEnum = enumOf('CharacterId', characters);
export const ConditionEnum = enumOf('CharacterCondition', ['active', 'defeated', 'out-of-action']);
export const MotivationEnum = enumOf('Motivation', motivations);
export const StepEnum = enumOf('MandalorianStep', steps);
export const SlotEnum = enumOf('SlotId', slotIds);
export const ActionSlotEnum = enumOf('ActionSlotId', actionSlots, 'The slots that every mission has.');
export const PlanningCardEnum = enumOf('PlanningCardId', planningCards);
export const ClassEnum = enumOf('EnemyClassId', classes);
export const AbilityEnum = enumOf('EnemyAbilityId', abilities);
export const TierEnum = enumOf('ThreatTierId', tiers);
export const RoleEnum = enumOf('ThreatRoleId', roles, 'The enemies that a rule or a challenge names.');
export const CountIdEnum = enumOf('MandalorianCountId', countIds);
export const RunStatusEnum = enumOf('RunStatus', ['going', 'complete', 'broken']);
export const DeedEnum = enumOf('EnemyDeed', ['move', 'attack']);
export const TriggerEnum = enumOf('EnemyTrigger', ['sentry', 'grapple']);
