import type { Message } from '@debrief/game';
import type { Ability, CountId, EnemyClass, Threat } from './box';
import { say } from '../locales/say';

export function className(kind: EnemyClass): Message {
  return say(`ma.class.${kind}`);
}

export function abilityName(ability: Ability): Message {
  return say(`ma.ability.${ability}`);
}

export function tierName(tier: Threat['tier']): Message {
  return say(`ma.tier.${tier}`);
}

export function roleName(role: NonNullable<Threat['role']>): Message {
  return say(`ma.role.${role}`);
}

export function countName(id: CountId): Message {
  return id === 'mystery-events' || id === 'traitors' || id === 'spare-motivations'
    ? say(`ma.count.${id}`)
    : say(`ma.planning.${id}`);
}
