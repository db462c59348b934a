import { assumed, isOneOf, ownIdsIn, typedIn, type Message, type OwnComponent, type Sourced } from '@debrief/game';
import { say } from '../locales/say';
import { shippedCommandos, type Commando } from './commandos';
import { itemName, tokenItems, type Item } from './items';
import { dangerTokens, luckTokens, reserveTokens, tokenName, troops } from './tokens';
import type { BoxXpCard } from './xp-cards';

export const countGroups = {
  danger: dangerTokens,
  luck: luckTokens,
  enemies: troops,
  equipment: [...tokenItems, 'spotted'],
  events: ['base-events', 'ghost-events', 'resistance-events', 'secret-weapons-events'],
  rules: ['critical-wounds', 'stealth-fails-on', 'first-aid-heals'],
} as const;

export type CountGroup = keyof typeof countGroups;
export type CountId = (typeof countGroups)[CountGroup][number];
export const countIds: readonly CountId[] = Object.values(countGroups).flat();

export const layoutCounts = ['objectives', 'entrances', 'commandos'] as const;
export type LayoutCount = (typeof layoutCounts)[number];

/** What a terrain's card says, as far as the squad has entered it. */
export interface Layout extends Readonly<Partial<Record<LayoutCount, number>>> {
  /** Whose box file each count was loaded from, if it was. */
  readonly from?: Readonly<Partial<Record<LayoutCount, string>>>;
}

/** The values that play depends on. A campaign keeps its own copy. */
export interface Components {
  readonly counts: Readonly<Record<CountId, Sourced<number>>>;
  /** All but the medal cards. */
  readonly xpCards: readonly BoxXpCard[];
  readonly kits: Readonly<Partial<Record<Commando, readonly Item[]>>>;
  /** Whose box file each kit was loaded from, if it was. */
  readonly kitsFrom?: Readonly<Partial<Record<Commando, string>>>;
  readonly own?: readonly OwnComponent<'commando'>[];
  /** By `layoutKey`. */
  readonly layouts: Readonly<Partial<Record<string, Layout>>>;
}

export const componentParts = ['counts', 'xpCards', 'kits', 'own', 'layouts'] as const;

export function commandosIn({ own }: Components): Commando[] {
  return [...shippedCommandos, ...ownIdsIn(own, 'commando')];
}

/** Starting equipment. A noisy weapon is assumed, because it earns no challenge. */
export function kitOf({ kits, kitsFrom }: Components, commando: Commando): Sourced<readonly Item[]> {
  const kit = kits[commando];
  return kit ? typedIn(kit, kitsFrom?.[commando]) : assumed(commando === 'gander' ? [] : ['noisy-weapon']);
}

export function countName(id: CountId): Message {
  if (isOneOf(reserveTokens, id)) return tokenName(id);
  return isOneOf(countGroups.equipment, id) ? itemName(id) : say(`vs.count.${id}`);
}

interface NamedCounts {
  readonly id: string;
  readonly name: Message;
  readonly counts: readonly (Sourced<number> & { readonly id: CountId; readonly name: Message })[];
}

export function countsByGroup({ counts }: Components): NamedCounts[] {
  return (['rules', 'danger', 'luck', 'enemies', 'equipment', 'events'] as const).map((group) => ({
    id: group,
    name: say(`vs.group.${group}`),
    counts: countGroups[group].map((id) => ({ id, name: countName(id), ...counts[id] })),
  }));
}
