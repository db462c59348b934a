import type { Sourced } from '@debrief/game';
import type { Components } from './components';
import { isExpansion, type BoxId, type Expansion } from './expansions';
import type { XpCard } from './xp-cards';

/** One terrain, or two in parallel, each by its name where that is known. */
export type Stage = readonly (string | null)[];

export interface BoxTerrain {
  readonly id: string;
  readonly name: Sourced<string>;
  readonly box: BoxId;
  /** How many commandos it is meant for. */
  readonly commandos: Sourced<number>;
}

export interface BoxOperation extends BoxTerrain {
  readonly terrains: Sourced<number>;
  readonly stages: Sourced<readonly Stage[]>;
}

export interface MedalRow {
  readonly boxes: Sourced<number>;
  readonly cards: Sourced<readonly XpCard[]>;
}

/** What a squad has on its shelf. The base game and Ghost are always there. */
export interface Box {
  readonly expansions: readonly Expansion[];
  readonly operations: readonly BoxOperation[];
  readonly terrains: readonly BoxTerrain[];
  readonly medals: readonly MedalRow[];
  readonly components: Components;
}

export function owns({ expansions: owned }: Box, box: BoxId): boolean {
  return !isExpansion(box) || owned.includes(box);
}

const nameCollator = new Intl.Collator('en', { sensitivity: 'base' });

/** Names match whatever their case and accents. */
export function sameName(one: string, other: string): boolean {
  return nameCollator.compare(one, other) === 0;
}
