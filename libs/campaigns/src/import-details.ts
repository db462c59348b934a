import type { PlayResult } from '@debrief/game';
import type { PlayDetails } from './play-details';

/** What tells a later reading of a log that it has been imported. */
export interface LogReference {
  /** The play's ids in the logs that hold it. */
  readonly keys: readonly string[];
  /** Of what one log said, as `source:hashes`. It shows what that log has changed since. */
  readonly fingerprint?: string | undefined;
}

/** What a play log said of a play, whatever is corrected later. */
export interface ImportDetails extends LogReference {
  readonly source: string;
  /** YYYY-MM-DD, on the players' own calendar. */
  readonly date: string | null;
  readonly mission: string | null;
  readonly result: PlayResult | null;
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
