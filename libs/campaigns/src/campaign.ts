import type {
  RecordedDraw,
  EditKind,
  GameAction,
  GameEvent,
  GameId,
  MomentEvents,
  TimeTravelRemark,
} from '@debrief/game';
import { streamKind } from '@debrief/journal';
import type { HeadMoved, TreeNode } from '@debrief/timeline';
import type { Imported } from './play-log/imported';

/** One accepted action, with what came of it. */
export interface Play extends TreeNode {
  readonly rules: number;
  /** In the stored body, null stands where a secret was taken out. */
  readonly action: GameAction | null;
  readonly events: readonly (GameEvent | null)[];
  /** Of the squad's box. Without it, that of its time. Format 1 has neither this nor `draws`. */
  readonly edition?: number;
  readonly draws?: readonly RecordedDraw[];
  readonly remarks?: readonly TimeTravelRemark[];
  /** It deals again the hidden cards that stayed behind when the squad moved. */
  readonly dealtAgain?: true;
}

/** One thing that an amendment did. A `dropped` action was refused on the new line, and has no `was` if it was new. */
export interface Amended {
  readonly how: EditKind | 'dropped';
  readonly was: number | null;
  readonly now: number | null;
}

/** A moment that an amendment or a fork wrote. It keeps the player and the time of the one that it stands for. */
export interface Copy extends Play {
  readonly by: string;
  readonly at: string;
  readonly origin?: number;
  readonly reshuffles?: number;
  readonly edit?: EditKind;
  /** Set, with `amends`, on the moment that closes an amendment. */
  readonly amendment?: { readonly note: string | null; readonly changes: readonly Amended[] };
}

/** With its secrets in their places. */
export type WholeCopy = Copy & { readonly events: readonly GameEvent[] };

/** Moments written at once: those of the `drafts` appends just before this one, and then these. */
export interface Graft {
  readonly drafts: number;
  readonly moments: readonly Copy[];
}

interface Start {
  readonly squad: string;
  readonly game: GameId;
  readonly name: string | null;
  /** It is the squad's paper sheet, not a game. */
  readonly paper?: boolean;
}

export interface Source {
  readonly campaign: string;
  readonly moment: number;
}

export type CampaignEvent =
  | (Play & Start & { readonly type: 'CampaignStarted'; readonly imported?: Imported })
  | (Play & { readonly type: 'MomentPlayed' })
  | HeadMoved
  | { readonly type: 'CampaignArchived' | 'CampaignRestored'; head: number }
  /** It came from another server without its secrets. This one's secret is its new seed. */
  | { readonly type: 'CampaignMoved'; head: number; archived: boolean }
  /** Part of a graft too long for one append. It changes nothing until the graft's last append follows it. */
  | { readonly type: 'BranchDrafted'; readonly squad?: string; readonly moments: readonly Copy[] }
  | (Graft & { readonly type: 'CampaignAmended' })
  | (Graft & Start & { readonly type: 'CampaignForked'; readonly source: Source });

export const campaignStream = streamKind<CampaignEvent>('campaign');

export interface Campaign extends Start {
  readonly id: string;
  readonly startedAt: string;
  readonly archived: boolean;
  readonly version: number;
  readonly head: number;
  /** How many moments it holds, on all branches. */
  readonly moments: number;
  /** For a fork: where it was copied from, and the depth of its own first moment. */
  readonly source: Source | null;
  readonly floor: number;
  readonly imported: Imported | null;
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

/** What is kept of a moment only to decide it again, or to tell of it. */
export type Minutes = Pick<Copy, 'action' | 'rules' | 'edition' | 'draws' | 'amendment' | 'dealtAgain'>;

/** The fields that an append decides. */
export function outcomeOf(event: CampaignEvent, version: number): Pick<Campaign, 'archived' | 'head' | 'version'> {
  const archived = 'archived' in event ? event.archived : event.type === 'CampaignArchived' || 'imported' in event;
  return { archived, head: headOf(event), version };
}

function headOf(event: CampaignEvent): number {
  if ('moments' in event) return event.moments.at(-1)?.number ?? 0;
  return 'number' in event ? event.number : 'to' in event ? event.to : event.head;
}
