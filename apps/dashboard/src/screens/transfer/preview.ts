import type { Schema } from '../../api/graphql';

export type Result = Schema<'PlayResult'>;
export type PlayInput = Schema<'LoggedPlayInput'>;
export type Correction = Schema<'PlayCorrectionInput'>;
export type DateOrder = 'day-first' | 'month-first';

export const results: readonly Result[] = ['WON', 'LOST', 'ABANDONED', 'UNKNOWN'];

export interface Named {
  id: string;
  name: string;
}

/** What players can fill in or put right. */
export interface PlayAnswers {
  mission: string | null;
  result: Result | null;
  /** In place of a date in the future. Null is no date. */
  date?: string | null;
  /** Whether it is the play that it resembles. */
  isSame?: boolean;
  leftOut?: boolean;
}

/** A play as it is shown while its mission or result is asked, whether in a file or already imported. */
export interface ShownPlay extends PlayAnswers {
  input: Pick<PlayInput, 'game' | 'comment'> & { keys: [string, ...string[]]; date: string | null };
  gameName: string;
  /** The missions that the log's words could mean. */
  candidates: Named[];
  written: string;
  /** Why the result is asked. */
  doubt: string | null;
  labels: string[];
  warnings: string[];
}

export interface FoundPlay extends ShownPlay {
  input: ShownPlay['input'] & Omit<PlayInput, 'mission' | 'result'>;
  futureDate: string | null;
  alreadyHere: boolean;
  discarded: boolean;
  /** Names the squad's play that it may be. */
  similar: string | null;
  /** What it would change of the squad's play, in words and for the server. */
  changes: string[];
  correction: Correction | null;
}

export type MissionsByGame = Partial<Record<PlayInput['game'], Named[]>>;

export interface ImportPreview {
  plays: FoundPlay[];
  skipped: { place: string; date: string | null; reason: string; otherGame: boolean }[];
  notices: string[];
  missions: MissionsByGame;
}

export interface DateQuestion {
  question: string;
  readings: Record<DateOrder, string>;
}

export const keyOf = (play: ShownPlay): string => play.input.keys[0];

export const isIncomplete = ({ mission, result }: PlayAnswers): boolean => mission === null || result === null;

/** Nothing is done with such a play until it has its answer. */
export function awaitsAnswer({ similar, isSame, futureDate, date, leftOut }: FoundPlay): boolean {
  if (leftOut || isSame) return false;
  return (similar !== null && isSame === undefined) || (futureDate !== null && date === undefined);
}

export function missionsFor({ candidates, input }: ShownPlay, missions: MissionsByGame): Named[] {
  const others = missions[input.game]?.filter(({ id }) => !candidates.some((each) => each.id === id)) ?? [];
  return [...candidates, ...others];
}

/** What is sent for one play, under the play's key. */
export type Change = { key: string } & ({ add: PlayInput } | { correct: Correction });

export function changesFor(play: FoundPlay): Change[] {
  const { input, mission, result, date = input.date, correction } = play;
  if (play.leftOut) return [];
  if (play.alreadyHere || play.isSame) return correction ? [{ key: keyOf(play), correct: correction }] : [];
  return awaitsAnswer(play) ? [] : [{ key: keyOf(play), add: { ...input, mission, result, date } }];
}
