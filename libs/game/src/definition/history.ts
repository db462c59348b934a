import type { Message, Param } from '../message';
import type { MomentKind } from '../rules/events';
import type { GameTypes } from '../rules/game-types';
import type { TurnCounts } from './turn-statistics';

/** What results are grouped by. A `mission` is a terrain in V-Sabotage, and a `character` a commando. */
export const dimensions = ['operation', 'mission', 'difficulty', 'character'] as const;
export type Dimension = (typeof dimensions)[number];

export interface Named {
  readonly id: string;
  readonly name: Message | string;
}

export interface GameResult extends Named {
  readonly dimension: Dimension;
  /** Tells apart several games of one campaign that have the same id. The last result of each attempt counts. */
  readonly attempt: number;
  /** Null takes an earlier result back. */
  readonly won: boolean | null;
}

/** A commando, a terrain, a slot or the like, as all players see it. Two moments are compared piece by piece. */
export interface ComparedPiece {
  /** A piece that stands for a span has that span’s number as its id. */
  readonly id: string | number;
  /** The span that it stands for, where its id is no number. */
  readonly span?: number;
  readonly name: Message | string;
  /** Its status, in a word or two. Nothing else is shown of a piece that appears or disappears. */
  readonly standing: Message;
  readonly aspects: readonly (readonly [label: Message, value: Param | boolean | null])[];
}

/** For a game whose spans are played one at a time and numbered in that order. An amendment can then renumber them. */
export interface SeriesRules<T extends GameTypes> {
  /** The number of the latest span; 0 before the first. */
  latest(state: T['state']): number;
  /** An action that was played in `state`, for a line with other numbers. Null if the span that it needs is gone. */
  renumbered(action: T['action'], state: T['state'], numberOf: (span: number) => number | null): T['action'] | null;
}

/** How a game's events are searched, counted and compared. None of these is ever given a secret event. */
export interface HistoryRules<T extends GameTypes> {
  /** The commandos or characters, with every id that one of a squad's own can have. */
  readonly subjects: readonly Named[];
  /** Null for book-keeping. */
  readonly kinds: Readonly<Record<T['event']['type'], MomentKind | null>>;
  subjectsOf(event: T['event'], state: T['state']): readonly string[];
  /** Null without a live log. */
  turn(state: T['state']): number | null;
  /** The number of the turn that an event begins. */
  turnBegun(event: T['event']): number | undefined;
  /** The terrain or mission that a span is a game of. */
  place(state: T['state'], span: number): Named | undefined;
  /** What an event adds to the statistics of the current turn. `turn` names another turn, or null for none. */
  turnCounts(event: T['event']): (TurnCounts & { readonly turn?: number | null }) | undefined;
  results(event: T['event'], state: T['state']): readonly GameResult[];
  /** Whether an event shows what nobody knew: a card, a token or a roll. It is asked of secret events too. */
  reveals(event: T['event']): boolean;
  /** What lies on the table for all to see. */
  pieces(state: T['state']): readonly ComparedPiece[];
  /** The actions that end what is under way, such as a turn. Once an action is struck, one of them may be missing. */
  endings(state: T['state']): readonly T['action'][];
  readonly series?: SeriesRules<T>;
}
