import type { PlayResult } from '@debrief/game';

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

/** Histories and charts need an instant. At 10:00 UTC it is the same day from Hawaii to New Zealand. */
export function instantOf({ date }: ImportDetails): string | null {
  return date && `${date}T10:00:00.000Z`;
}

/** The key of a play that was recorded in Debrief itself. */
export function ownKey(campaign: string, span: number): string {
  return `debrief:${campaign}/${span}`;
}

export function campaignOfKey(key: string): string | undefined {
  return /^debrief:(\w+)\/\d+$/.exec(key)?.[1];
}
