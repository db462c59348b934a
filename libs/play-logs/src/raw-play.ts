import type { Message, PlayResult } from '@debrief/game';

export const sources = ['bg-stats', 'bgg', 'csv'] as const;
export type LogFormat = (typeof sources)[number];

/** A play of any game, in the words of its file. */
export interface RawPlay {
  /** Where it is in the file. */
  readonly place: Message;
  /** Its ids, in this log and in others. Without any, it is known by what it says. */
  readonly keys: readonly string[];
  /** A spreadsheet's own id for it, which other spreadsheets have too. */
  readonly rowId?: string;
  readonly bggId: number | null;
  readonly game: string;
  readonly date: string;
  readonly ignored: boolean;
  /** How many plays it stands for. */
  readonly quantity: number;
  readonly boards: readonly string[];
  /** What people wrote beside a player: a character, and often the mission too. */
  readonly roles: readonly string[];
  /** Words that can name only options, such as the titles of expansions. */
  readonly extras: readonly string[];
  readonly names: readonly string[];
  readonly players: number | null;
  readonly minutes: number | null;
  /** The duration as it was typed, in a log that takes any text for it. */
  readonly duration?: string;
  readonly comment: string;
  /** The result, or why it must be asked. */
  readonly result: PlayResult | Message;
}

export interface RawLog {
  readonly source: LogFormat;
  readonly entries: readonly RawPlay[];
  /** For BoardGameGeek: whose plays these are, how many they have in all, and which page this is. */
  readonly page?: { readonly user: string; readonly total: number; readonly number: number };
}

/** A text in each language that Debrief speaks. */
export type InAllLanguages = (text: Message | string) => readonly string[];
