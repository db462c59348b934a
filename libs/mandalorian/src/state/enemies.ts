import type { Ability } from '../model/box';
import type { Campaign, Enemy } from '../model/state';

export function enemyOf({ enemies }: Campaign, number: number): Enemy | undefined {
  return enemies.find((enemy) => enemy.number === number);
}

export function enemyRef({ number, threat }: Enemy): { enemy: number; name: string } {
  return { enemy: number, name: threat.name };
}

/** ma.disrupted: a disrupted enemy has no abilities. */
export function hasAbility({ threat, disrupt }: Enemy, ability: Ability): boolean {
  return !disrupt && threat.abilities.includes(ability);
}
