import type { Sourced } from '@debrief/game';
import type { BoxId, Expansion } from '../box/box';
import { humans, type Commando } from '../commandos/commandos';

export const modes = ['xp', 'campaign', 'lone-wolf'] as const;
export type Mode = (typeof modes)[number];

export const modifiers = ['elite-escorts', 'no-bonus-ap', 'no-loot', 'mp40-reinforcements', 'three-dangers'] as const;
export type Modifier = (typeof modifiers)[number];

export interface Options {
  readonly modes: readonly Mode[];
  readonly expansion: Expansion | 'none';
  readonly veteran: boolean;
  readonly modifiers: readonly Modifier[];
}

/** What players choose: a lone terrain, or operations in order. */
export interface Choices extends Options {
  readonly terrain: string | null;
  readonly operations: readonly string[];
  readonly commandos: readonly Commando[];
}

export type Draft = { readonly [Choice in keyof Choices]?: Choices[Choice] | null };

export interface PlannedOperation {
  readonly id: string;
  readonly name: string;
  readonly terrains: Sourced<number>;
}

export interface PlannedTerrain {
  /** Terrains and stages are numbered from 1, through the whole campaign. */
  readonly number: number;
  readonly stage: number;
  readonly operation: string | null;
  /** Its number within its operation. */
  readonly place: number;
  readonly id: string | null;
  readonly name: string | null;
  readonly box: BoxId;
}

/** The choices, with the box's values as they were then, so that editing the box never rewrites a game. */
export interface SetUp extends Choices {
  readonly meantFor: Sourced<number>;
  readonly plan: readonly PlannedOperation[];
  readonly route: readonly PlannedTerrain[];
}

const THREE_DANGERS_TERRAINS = 4;

export function longEnoughForDangers({ id, terrains }: PlannedOperation): boolean {
  return terrains.value >= THREE_DANGERS_TERRAINS || id === 'one-eyed-ghost';
}

/** Ruling: the three-dangers modifier is applied once, before the first operation that is long enough. */
export function endangeredOperation({ modifiers: chosen, plan }: SetUp): PlannedOperation | undefined {
  return chosen.includes('three-dangers') ? plan.find(longEnoughForDangers) : undefined;
}

/** vs.crowding. Only a lone terrain's own headcount is known, and an assumed one decides nothing. */
export function isCrowded({ terrain, meantFor, commandos }: SetUp): boolean {
  return terrain !== null && meantFor.source !== 'assumed' && humans(commandos).length > meantFor.value;
}
