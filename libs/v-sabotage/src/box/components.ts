import { assumed, isOneOf, published, type Message, type Sourced } from '@debrief/game';
import type { Commando } from '../commandos/commandos';
import { itemName, tokenItems, type Item } from '../equipment/items';
import { say } from '../locales/say';
import { dangers, lucks, reserveTokens, tokenName, troops } from '../reinforcements/tokens';
import type { XpCard } from './box';

export const countGroups = {
  danger: dangers,
  luck: lucks,
  enemies: troops,
  equipment: [...tokenItems, 'spotted'],
  events: ['base-events', 'ghost-events', 'resistance-events', 'secret-weapons-events'],
  rules: ['critical-wounds', 'stealth-fails-on', 'first-aid-heals'],
} as const;

export type CountGroup = keyof typeof countGroups;
export type CountId = (typeof countGroups)[CountGroup][number];
export const countIds: readonly CountId[] = Object.values(countGroups).flat();

export interface CardSheet extends Omit<XpCard, 'name'> {
  readonly id: string;
  /** Null until the squad names it. Its colour and kind are assumed until then. */
  readonly name: string | null;
  readonly loneWolf: boolean;
  readonly note: string | null;
  readonly source: Sourced<unknown>['source'];
}

/** What a terrain's card says, as far as the squad has entered it. */
export interface Layout {
  readonly objectives?: number;
  readonly entrances?: number;
  readonly commandos?: number;
}

/** The values that play depends on. A campaign keeps its own copy. */
export interface Components {
  readonly counts: Readonly<Record<CountId, Sourced<number>>>;
  /** All but the medal cards. */
  readonly xpCards: readonly CardSheet[];
  readonly kits: Readonly<Partial<Record<Commando, readonly Item[]>>>;
  /** By `layoutKey`. */
  readonly layouts: Readonly<Partial<Record<string, Layout>>>;
}

export const componentParts = ['counts', 'xpCards', 'kits', 'layouts'] as const;

export const BINOME = 'binome';

function unnamed(prefix: string, count: number, colour: XpCard['colour'], loneWolf = false): CardSheet[] {
  const card = { name: null, colour, loneWolf, note: null, source: 'assumed' } as const;
  return Array.from({ length: count }, (_, index) => ({ id: `${prefix}-${index + 1}`, ...card }));
}

export const shippedComponents: Components = {
  counts: {
    'extra-reinforcements': assumed(5),
    'early-move': assumed(4),
    'new-direction': assumed(4),
    vigilance: assumed(4),
    jam: assumed(4),
    'second-wind': assumed(3),
    withdrawal: assumed(3),
    'all-clear': assumed(2),
    'closed-entrance': assumed(2),
    panic: assumed(2),
    regular: assumed(30),
    elite: assumed(5),
    blank: assumed(10),
    grenade: assumed(5),
    'first-aid': assumed(5),
    crowbar: assumed(3),
    tnt: assumed(5),
    uniform: assumed(3),
    binoculars: assumed(2),
    other: assumed(0),
    mp40: assumed(5),
    stg44: assumed(3),
    mg42: assumed(2),
    panzerfaust: assumed(2),
    spotted: assumed(5),
    'base-events': assumed(36),
    'ghost-events': published(21),
    'resistance-events': assumed(18),
    'secret-weapons-events': assumed(18),
    'critical-wounds': assumed(3),
    'stealth-fails-on': assumed(2),
    'first-aid-heals': assumed(1),
  },
  // The book gives 38 cards, 6 of them with a medal. How the other 32 divide is assumed.
  xpCards: [
    ...unnamed('yellow', 13, 'yellow'),
    ...unnamed('blue', 13, 'blue'),
    { id: BINOME, name: 'Binôme', colour: 'blue', loneWolf: true, note: null, source: 'assumed' },
    ...unnamed('wolf', 5, 'blue', true),
  ],
  kits: {},
  layouts: {},
};

/** Starting equipment. A noisy weapon is assumed, because it earns no challenge. */
export function kitOf({ kits }: Components, commando: Commando): Sourced<readonly Item[]> {
  const kit = kits[commando];
  return kit ? { value: kit, source: 'entered' } : assumed(commando === 'gander' ? [] : ['noisy-weapon']);
}

export function layoutKey({
  operation,
  place,
  id,
}: {
  operation: string | null;
  place: number;
  id: string | null;
}): string {
  return operation === null ? String(id) : `${operation}/${place}`;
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

export function cardName({ id, name, colour, loneWolf }: CardSheet): Message {
  if (name !== null) return say('vs.name.as-is', { name });
  return say('vs.name.unnamed-card', { kind: loneWolf ? 'wolf' : colour, number: id.replace(/\D/g, '') });
}
