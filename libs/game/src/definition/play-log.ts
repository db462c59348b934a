import type { Message } from '../message';
import type { GameTypes } from '../rules/game-types';

export const playResults = ['won', 'lost', 'abandoned'] as const;
export type PlayResult = (typeof playResults)[number];

/** One sitting, as a play log tells it. The ids are those of the game's terms. */
export interface LoggedPlay {
  readonly mission: string;
  /** Those that were named. One that was not may still have been played with. */
  readonly options: readonly string[];
  readonly characters: readonly string[];
  readonly players: number | null;
  readonly result: PlayResult;
}

export interface FinishedPlay extends LoggedPlay {
  /** The span that ended it. */
  readonly span: number;
  /** All those that it was played on. */
  readonly spans: readonly number[];
}

/** A logged play with the challenges that it claims. Every game's `setUp` takes one as `imported`. */
export interface ImportedPlay extends LoggedPlay {
  readonly claims: readonly { readonly span: number; readonly challenge: string }[];
}

/** Something that people name in a log: by its name in any language, or in one of the other ways. */
export interface PlayLogTerm {
  readonly id: string;
  readonly name: Message | string;
  readonly also: readonly string[];
}

/** How a game is written in play logs, and read from them. */
export interface PlayLogRules<T extends GameTypes> {
  readonly bggId: number;
  /** Its other titles. */
  readonly titles: readonly string[];
  readonly options: readonly PlayLogTerm[];
  readonly characters: readonly PlayLogTerm[];
  missions(box: T['box']): readonly PlayLogTerm[];
  /** Guesses which mission some words name, for a game with more missions than its box lists. */
  unlisted?(words: string): { readonly id: string; readonly sure: boolean };
  /** Undefined for an id that is no mission. */
  missionName(id: string): Message | undefined;
  plays(state: T['state']): readonly FinishedPlay[];
  /** The ids of the characters that took part in a span. */
  charactersOf(state: T['state'], span: number): readonly string[];
}
