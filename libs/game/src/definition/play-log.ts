import type { Message } from '../message';
import type { GameTypes } from '../rules/game-types';

export const playResults = ['won', 'lost', 'abandoned'] as const;
export type PlayResult = (typeof playResults)[number];

/** One sitting, as a play log tells it. The ids are those of the game's terms. */
export interface LoggedPlay {
  /** Null, here as in `players` and `result`, is unknown. */
  readonly mission: string | null;
  /** Those that were named. One that was not may still have been played with. */
  readonly options: readonly string[];
  readonly characters: readonly string[];
  readonly players: number | null;
  readonly result: PlayResult | null;
}

export interface FinishedPlay extends LoggedPlay {
  /** The span that ended it. */
  readonly span: number;
  /** All those that it was played on. */
  readonly spans: readonly number[];
}

/** A logged play with the challenges that it claims. Every game's `setUp` takes one as `imported`. */
export interface ImportedPlay extends LoggedPlay {
  readonly mission: string;
  readonly result: PlayResult;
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
  /** Its other titles. Any title may be followed by that of an expansion or an edition. */
  readonly titles: readonly string[];
  /** Titles that stand for it only by themselves, since those of other games begin with them too. */
  readonly shortTitles: readonly string[];
  readonly options: readonly PlayLogTerm[];
  /** The options that are its levels of difficulty. A play has one at most. */
  readonly difficulties: readonly string[];
  /** Other sets of options of which a play has one at most. */
  readonly alternatives: readonly (readonly string[])[];
  /** With every id that one of a squad's own can have. `inBox` gives those of one box. */
  readonly characters: readonly PlayLogTerm[];
  missions(box: T['box']): readonly PlayLogTerm[];
  /** The box by which a log is read, if a log may name an expansion that the squad has not said that it owns. */
  withEveryExpansion?(box: T['box']): T['box'];
  /** For a game whose own rules can record a result without knowing what was played: the id that says so. */
  readonly unknownMission?: string;
  /** Guesses which mission some words name, for a game with more missions than its box lists. */
  unlisted?(words: string): { readonly id: string; readonly sure: boolean };
  /** Undefined for an id that is no mission. */
  missionName(id: string): Message | undefined;
  plays(state: T['state']): readonly FinishedPlay[];
  /** The ids of the characters that took part in a span. */
  charactersOf(state: T['state'], span: number): readonly string[];
}
