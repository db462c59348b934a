import { isOneOf, isOwn, ownName, type Message } from '@debrief/game';
import { say } from '../locales/say';
import { otherCounts, type Ability, type CountId, type EnemyClass, type PlanningCard, type Threat } from './box';
import type { Enemy, SlotId } from './state';

export function className(kind: EnemyClass): Message {
  return say(`ma.class.${kind}`);
}

export function abilityName(ability: Ability): Message {
  return isOwn(ability) ? ownName(ability) : say(`ma.ability.${ability}`);
}

export function tierName(tier: Threat['tier']): Message {
  return say(`ma.tier.${tier}`);
}

export function roleName(role: NonNullable<Threat['role']>): Message {
  return say(`ma.role.${role}`);
}

export function countName(id: CountId): Message {
  return isOneOf(otherCounts, id) ? say(`ma.count.${id}`) : planningName(id);
}

export function planningName(card: PlanningCard): Message {
  return isOwn(card) ? ownName(card) : say(`ma.planning.${card}`);
}

export function slotName(slot: SlotId): Message {
  return say(`ma.slot.${slot}`);
}

export function enemyName({ number, threat: { name } }: Enemy): Message {
  return say('ma.name.enemy', { name, number });
}
