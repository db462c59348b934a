import { abilityName, characterName, className, planningName, roleName, tierName } from '@debrief/mandalorian';
import { namedType } from '../named.model';
import { AbilityEnum, CharacterEnum, ClassEnum, PlanningCardEnum, RoleEnum, TierEnum } from './enums';

export const named = {
  character: namedType('Character', CharacterEnum, characterName),
  planningCard: namedType('PlanningCard', PlanningCardEnum, planningName),
  class: namedType('EnemyClass', ClassEnum, className),
  ability: namedType('EnemyAbility', AbilityEnum, abilityName),
  tier: namedType('ThreatTier', TierEnum, tierName),
  role: namedType('ThreatRole', RoleEnum, roleName),
};
