import type { Schema } from '../../api/graphql';

export type Result = Schema<'PlayResult'>;
export type PlayInput = Schema<'LoggedPlayInput'>;
export type DateOrder = 'day-first' | 'month-first';

export const results: readonly Result[] = ['WON', 'LOST', 'ABANDONED'];

export interface Named {
  id: string;
  name: string;
}

/** What players can fill in or put right. */
export interface PlayAnswers {
  mission: string | null;
  result: Result | null;
  leftOut?: boolean;
}

export interface FoundPlay extends PlayAnswers {
  input: Omit<PlayInput, 'mission' | 'result' | 'keys'> & { keys: [string, ...string[]]; date: string | null };
  gameName: string;
  /** The missions that the log's words could mean. */
  candidates: Named[];
  written: string;
  /** Why the result is asked. */
  doubt: string | null;
  labels: string[];
  alreadyHere: boolean;
}

export interface ImportPreview {
  plays: FoundPlay[];
  skipped: { place: string; date: string | null; reason: string; otherGame: boolean }[];
  missions: Partial<Record<PlayInput['game'], Named[]>>;
}

export interface DateQuestion {
  question: string;
  readings: Record<DateOrder, string>;
}

export const keyOf = (play: FoundPlay): string => play.input.keys[0];

/** Nothing for a play that is left out, or that still lacks an answer. */
export function inputOf({ input, mission, result, leftOut }: FoundPlay): PlayInput[] {
  return mission !== null && result !== null && !leftOut ? [{ ...input, mission, result }] : [];
}
