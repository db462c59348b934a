import type { ImportedPlay, Message, Optional, Sourced } from '@debrief/game';
import { say } from '../locales/say';
import type { Commando } from './commandos';
import type { BoxId, Expansion } from './expansions';

/** What can be drawn at the table or by Debrief. Danger and luck tokens go the way of the enemy reserve. */
export const drawSources = [
  'yellow-xp',
  'blue-xp',
  'events',
  'equipment',
  'enemy-reserve',
  'blue-dice',
  'red-dice',
] as const;
export type DrawSource = (typeof drawSources)[number];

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
  /** What Debrief draws. All else is drawn at the table. */
  readonly digital: readonly DrawSource[];
  readonly ssTokens: number;
}

export type Draft = Optional<Choices & { imported: ImportedPlay; override: Optional<{ note: string }> }>;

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
  /** Within an operation this is known only for a terrain that the box lists. */
  readonly meantFor: Sourced<number>;
}

/** The choices, with the box's values as they were then, so that editing the box never rewrites a game. */
export interface SetUp extends Choices {
  readonly meantFor: Sourced<number>;
  readonly plan: readonly PlannedOperation[];
  readonly route: readonly PlannedTerrain[];
  readonly overridden: boolean;
  /** It came from a play log, so an option or a team that it lacks may only have gone untold. */
  readonly fromLog?: true;
}

const THREE_DANGERS_TERRAINS = 4;

export function longEnoughForDangers({ id, terrains }: PlannedOperation): boolean {
  return terrains.value >= THREE_DANGERS_TERRAINS || id === 'one-eyed-ghost';
}

/**
 * Whether 3 danger tokens go in before an operation. One Eyed Ghost on Veteran brings its own. Ruling: the modifier is
 * applied once, before the first operation that is long enough.
 */
export function startsWithDangers({ modifiers: chosen, plan, veteran }: SetUp, operation: string | null): boolean {
  if (operation === 'one-eyed-ghost' && veteran) return true;
  return chosen.includes('three-dangers') && plan.find(longEnoughForDangers)?.id === operation;
}

export function setUpLabels({ modes, expansion, veteran, modifiers }: SetUp): Message[] {
  return [
    ...modes.map((mode) => say(`vs.mode.${mode}`)),
    ...(expansion === 'none' ? [] : [say(`vs.box.${expansion}`)]),
    ...(veteran ? [say('vs.level.veteran')] : []),
    ...modifiers.map((modifier) => say(`vs.challenge.${modifier}`)),
  ];
}
