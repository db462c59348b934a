import type { Message } from '@debrief/game';
import { say } from '../locales/say';
import type { Expansion } from './expansions';

export const enemyWeapons = ['mp40', 'stg44', 'mg42'] as const;
export const gear = ['grenade', 'first-aid', 'crowbar', 'tnt', 'uniform', 'binoculars', 'other'] as const;
/** A commando's own blue weapons, which are no part of the equipment reserve. */
const ownWeapons = ['silent-weapon', 'noisy-weapon'] as const;

export const weapons = [...ownWeapons, ...enemyWeapons, 'panzerfaust'] as const;
export const tokenItems = [...gear, ...enemyWeapons, 'panzerfaust'] as const;
export const items = [...ownWeapons, ...tokenItems] as const;

export type Gear = (typeof gear)[number];
export type Weapon = (typeof weapons)[number];
type TokenItem = (typeof tokenItems)[number];
export type Item = (typeof items)[number];
/** Whatever can come out of the equipment reserve. */
export type Loot = TokenItem | 'spotted' | 'flee';

export const itemNeeds: Partial<Record<Item | Loot, Expansion>> = {
  panzerfaust: 'secret-weapons',
  binoculars: 'resistance',
};

export function itemName(item: Item | Loot | 'mg42-nest'): Message {
  return say(`vs.item.${item}`);
}

export const blasts = ['gas-barrel', 'goliath', 'other', 'tnt'] as const;

/** How many enemies must fall to each of these, for the challenge of its name. */
export const killGoals = { 'gas-barrel': 8, goliath: 6, 'mg42-nest': 8, tnt: 8 } as const;

export type EliminationCause = Weapon | Gear | (typeof blasts)[number] | 'mg42-nest' | 'close-combat' | 'flee';
