import type { Sourced } from '@debrief/game';

import type { Components } from './components';

export const expansions = ['resistance', 'secret-weapons'] as const;
export type Expansion = (typeof expansions)[number];

/** The four bonus operations count as the base box's (vs.bonus-operations). */
export type BoxId = 'base' | 'ghost' | Expansion;

/** One terrain, or two in parallel, each by its name where that is known. */
export type Stage = readonly (string | null)[];

export interface Terrain {
  readonly id: string;
  readonly name: Sourced<string>;
  readonly box: BoxId;
  /** How many commandos it is meant for. */
  readonly commandos: Sourced<number>;
}

export interface Operation extends Terrain {
  readonly terrains: Sourced<number>;
  readonly stages: Sourced<readonly Stage[]>;
}

export interface XpCard {
  readonly name: string;
  readonly colour: 'yellow' | 'blue';
}

export interface MedalRow {
  readonly boxes: Sourced<number>;
  readonly cards: Sourced<readonly XpCard[]>;
}

/** What a squad has on its shelf. The base game and Ghost are always there. */
export interface Box {
  readonly expansions: readonly Expansion[];
  readonly operations: readonly Operation[];
  readonly terrains: readonly Terrain[];
  readonly medals: readonly MedalRow[];
  readonly components: Components;
}

export function isExpansion(box: BoxId | 'none'): box is Expansion {
  return box === 'resistance' || box === 'secret-weapons';
}

export function owns({ expansions: owned }: Box, box: BoxId): boolean {
  return !isExpansion(box) || owned.includes(box);
}

const names = new Intl.Collator('en', { sensitivity: 'base' });

/** Names match whatever their case and accents. */
export function sameName(one: string, other: string): boolean {
  return names.compare(one, other) === 0;
}
