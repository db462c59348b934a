import type { PlayResult } from '@debrief/game';
import type { PlayDetails } from './play-details';

/** What a play log said of a play, whatever is corrected later. */
export interface ImportDetails {
  /** Its ids in the logs that hold it. */
  readonly keys: readonly string[];
  readonly source: string;
  /** YYYY-MM-DD, on the players' own calendar. */
  readonly date: string | null;
  readonly mission: string;
  readonly result: PlayResult;
  readonly players: number | null;
  readonly names: readonly string[];
  readonly minutes: number | null;
  readonly comment: string | null;
}

export function detailsOfImport({ date, names, minutes, comment }: ImportDetails): PlayDetails {
  return { date, people: names.map((name) => ({ name, character: null })), minutes, note: comment };
}

/** The key of a play that was recorded in Debrief itself. */
export function ownKey(campaign: string, span: number): string {
  return `debrief:${campaign}/${span}`;
}

export function campaignOfKey(key: string): string | undefined {
  return /^debrief:(\w+)\/\d+$/.exec(key)?.[1];
}
