import type { RecordedAction, GameId, Message, Verdict } from '@debrief/game';
import { digest } from '@debrief/timeline';
import { catalog } from './locales/say';

/** The newest shape of the file, which added a game as the subject. A reader refuses a higher one. */
export const CERTIFICATE_FORMAT = 2;

export const NOTICE = catalog['feat.notice'].en;

export type Subject =
  | { readonly kind: 'challenge'; readonly challenge: string; readonly box: string | null }
  | { readonly kind: 'medal'; readonly rank: number }
  /** A finished terrain or mission. Without a span, a campaign that is over. */
  | { readonly kind: 'game'; readonly campaign: string; readonly span: number | null };

/** A moment as anyone at the table saw it. One with secret events has neither those, nor its action and draws. */
export interface PublicMoment extends RecordedAction {
  readonly secret?: true;
}

export interface CertifiedVerdict {
  readonly campaign: string;
  readonly span: number;
  readonly challenge: string;
  readonly box: string | null;
  readonly verdict: Verdict;
}

export interface Chain {
  readonly campaign: string;
  /** Each moment's number, and a hash of it and of all before it. */
  readonly links: readonly (readonly [number: number, hash: string])[];
  /** Moments that the signer's rules would not decide as they were recorded, having changed since. */
  readonly earlierRules: readonly number[];
}

/** All that the signature covers. It covers the moments through their chains. */
export interface Statement {
  readonly notice: string;
  readonly issuedAt: string;
  readonly squad: string;
  readonly game: GameId;
  readonly rules: number;
  readonly provenOnly: boolean;
  /** The ranks of the squad's medals. Play that used the card of another has a caveat. */
  readonly rewards: readonly number[];
  readonly subject: Subject;
  readonly verdicts: readonly CertifiedVerdict[];
  /** The squad's box in each edition that a moment was played with, and in `edition`, the latest. */
  readonly boxes: Readonly<Partial<Record<number, object>>>;
  readonly edition: number;
  readonly chains: readonly Chain[];
}

export interface Certificate {
  readonly debriefCertificate: number;
  /** An Ed25519 public key, as SPKI in base64. */
  readonly signer: string;
  readonly signature: string;
  readonly statement: Statement;
  /** By campaign: the line that ended at its head. */
  readonly moments: Readonly<Partial<Record<string, readonly PublicMoment[]>>>;
}

/** The `reason` is in players' words. The message is one line for the command line. */
export class InvalidCertificate extends Error {
  constructor(
    readonly reason: Message,
    message = Object.entries(catalog).find(([key]) => key === reason.key)?.[1].en,
  ) {
    super(message);
  }
}

export function linkOf(campaign: string, previous: string | undefined, moment: unknown): string {
  return digest(campaign, previous ?? null, moment);
}
