import {
  NOT_A_GAME,
  type EditKind,
  type GameAction,
  type GameEvent,
  type GameId,
  type Message,
  type MomentEvents,
  type RecordedDraw,
  type TimeTravelRemark,
} from '@debrief/game';
import { fail, Failure, streamKind } from '@debrief/journal';
import type { HeadMoved, TreeNode } from '@debrief/timeline';
import type { ImportDetails, LogReference } from './import-details';
import { say } from './locales/say';
import type { PlayDetails } from './play-details';

/** One accepted action, with what came of it. */
export interface StoredMoment extends TreeNode {
  readonly rules: number;
  /** In the stored body, null stands where a secret was taken out. */
  readonly action: GameAction | null;
  readonly events: readonly (GameEvent | null)[];
  /** The edition of the squad's box. Format 1 has neither this nor `draws`, so both are worked out on reading. */
  readonly edition?: number;
  readonly draws?: readonly RecordedDraw[];
  readonly remarks?: readonly TimeTravelRemark[];
  /** Set on the moment that deals new hidden cards after the squad moved to another server. */
  readonly dealtAgain?: true;
}

/** One thing that an amendment did. A `dropped` action was refused on the new line, and has no `was` if it was new. */
export interface AmendmentChange {
  readonly how: EditKind | 'dropped';
  readonly was: number | null;
  readonly now: number | null;
}

/** A moment that an amendment or a fork wrote. It keeps the player and the time of the original moment. */
export interface CopiedMoment extends StoredMoment {
  readonly by: string;
  readonly at: string;
  readonly origin?: number;
  readonly reshuffles?: number;
  readonly edit?: EditKind;
  /** Set, with `amends`, on the moment that closes an amendment. */
  readonly amendment?: { readonly note: string | null; readonly changes: readonly AmendmentChange[] };
}

/** A moment with its secret events, action and draws put back. */
export type MomentWithSecrets = CopiedMoment & { readonly events: readonly GameEvent[] };

/** Moments written at once: those of the `drafts` appends just before this one, and then these. */
export interface MomentBatch {
  readonly drafts: number;
  readonly moments: readonly CopiedMoment[];
}

interface CampaignStart {
  readonly squad: string;
  readonly game: GameId;
  readonly name: string | null;
  /** It is the squad's paper sheet, not a game. */
  readonly paper?: boolean;
}

export interface ForkSource {
  readonly campaign: string;
  readonly moment: number;
}

export type CampaignEvent =
  | (StoredMoment & CampaignStart & { readonly type: 'CampaignStarted'; readonly imported?: ImportDetails })
  | (StoredMoment & { readonly type: 'MomentPlayed' })
  | HeadMoved
  | { readonly type: 'CampaignArchived' | 'CampaignRestored'; head: number }
  | { readonly type: 'CampaignRenamed'; name: string; head: number; archived: boolean }
  /** A discarded campaign is archived too. It is reinstated as it was before. */
  | { readonly type: 'CampaignDiscarded' | 'CampaignReinstated'; head: number; archived: boolean }
  /** It is no moment, so undo leaves it alone. `play` is as `PlayDetailsRows.playOf` gives it. */
  | {
      readonly type: 'PlayDescribed';
      play: number;
      details: PlayDetails;
      head: number;
      archived: boolean;
      log?: LogReference;
    }
  /** The campaign came from another server without its secrets. This record's secret is its new seed. */
  | { readonly type: 'CampaignMoved'; head: number; archived: boolean }
  /** Part of a batch too long for one append. It changes nothing until the batch's last append follows it. */
  | { readonly type: 'BranchDrafted'; readonly squad?: string; readonly moments: readonly CopiedMoment[] }
  /** Only the correction of an imported play leaves its campaign `archived`. */
  | (MomentBatch & { readonly type: 'CampaignAmended'; readonly archived?: boolean })
  | (MomentBatch & CampaignStart & { readonly type: 'CampaignForked'; readonly source: ForkSource });

export const campaignStream = streamKind<CampaignEvent>('campaign');

export interface Campaign extends CampaignStart {
  readonly id: string;
  readonly startedAt: string;
  readonly archived: boolean;
  /** It counts for nothing, and is in no list. */
  readonly discarded: boolean;
  /** Whether it stays archived once it is no longer discarded. */
  readonly wasArchived: boolean;
  readonly version: number;
  readonly head: number;
  /** How many moments it holds, on all branches. */
  readonly moments: number;
  /** For a fork: where it was copied from. */
  readonly source: ForkSource | null;
  /** For a fork: the depth of its first own moment, after the copied ones. Else 0. */
  readonly forkDepth: number;
  readonly imported: ImportDetails | null;
  /** How many of its last appends are drafts. */
  readonly drafts: number;
  /** How many undos in a row can be redone. */
  readonly undone: number;
  /** The newest moment to have revealed something, on any branch; else 0. */
  readonly revealed: number;
}

export interface MomentHeader extends TreeNode {
  readonly at: string;
  readonly by: string | null;
  readonly hash: string;
  readonly span: number | null;
  readonly turn: number | null;
  /** How an amendment made it. */
  readonly edit: EditKind | null;
}

export interface Moment extends MomentHeader, MomentEvents {}

/** What is kept of a moment only to decide it again or to describe it. */
export type ReplayData = Pick<CopiedMoment, 'action' | 'rules' | 'edition' | 'draws' | 'amendment' | 'dealtAgain'>;

/** The fields of a campaign that follow from its latest append alone. */
export function fieldsAfter(event: CampaignEvent, version: number): Pick<Campaign, 'archived' | 'head' | 'version'> {
  const archived = 'archived' in event ? !!event.archived : event.type === 'CampaignArchived' || 'imported' in event;
  return { archived, head: headOf(event), version };
}

/** The fields that only a renaming, a discarding or its reversal changes. */
export function fieldsSetBy(event: CampaignEvent): Partial<Pick<Campaign, 'name' | 'discarded'>> | undefined {
  if (event.type === 'CampaignRenamed') return { name: event.name };
  if (event.type === 'CampaignDiscarded') return { discarded: true };
  return event.type === 'CampaignReinstated' ? { discarded: false } : undefined;
}

function headOf(event: CampaignEvent): number {
  if ('moments' in event) return event.moments.at(-1)?.number ?? 0;
  return 'number' in event ? event.number : 'to' in event ? event.to : event.head;
}

/** Whether its play goes into the squad's challenges and statistics. */
export function countsForSquad({ source, discarded }: Campaign): boolean {
  return !source && !discarded;
}

export function archivedRefusal({ discarded }: Campaign): { readonly code: 'CONFLICT'; readonly message: Message } {
  return { code: 'CONFLICT', message: say(discarded ? 'campaign.discarded' : 'campaign.archived') };
}

export function requireNotArchived(campaign: Campaign): Campaign {
  if (!campaign.archived) return campaign;
  const { code, message } = archivedRefusal(campaign);
  throw new Failure(code, message);
}

export function requireNotDiscarded(campaign: Campaign): Campaign {
  if (campaign.discarded) throw new Failure('CONFLICT', say('campaign.discarded'));
  return campaign;
}

/** A paper sheet is ticked and unticked. It is not played, amended, forked, renamed or discarded. */
export function requireNotPaperSheet(campaign: Campaign): Campaign {
  return campaign.paper ? fail(NOT_A_GAME) : campaign;
}
