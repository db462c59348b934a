import {
  abilityName,
  characterName,
  className,
  planningName,
  roleName,
  slotName,
  tierName,
  type ActionSlot,
} from '@debrief/mandalorian';
import { namedType } from '../named.model';
import { AbilityEnum, ActionSlotEnum, CharacterEnum, ClassEnum, PlanningCardEnum, RoleEnum, TierEnum } from './enums';

export const named = {
  character: namedType('Character', CharacterEnum, characterName),
  planningCard: namedType('PlanningCard', PlanningCardEnum, planningName),
  actionSlot: namedType<ActionSlot>('ActionSlot', ActionSlotEnum, slotName),
  class: namedType('EnemyClass', ClassEnum, className),
  ability: namedType('EnemyAbility', AbilityEnum, abilityName),
  tier: namedType('ThreatTier', TierEnum, tierName),
  role: namedType('ThreatRole', RoleEnum, roleName),
};
