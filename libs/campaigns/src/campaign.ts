import type { GameEvent, GameId } from '@debrief/game';
import { streamKind } from '@debrief/journal';
import type { HeadMoved, Place } from '@debrief/timeline';

/** One accepted action, with what came of it. */
export interface Play extends Place {
  readonly rules: number;
  /** In the stored body, null stands where a secret was taken out. */
  readonly action: object | null;
  readonly events: readonly (GameEvent | null)[];
}

export type CampaignEvent =
  | (Play & { readonly type: 'CampaignStarted'; squad: string; game: GameId; name: string | null })
  | (Play & { readonly type: 'MomentPlayed' })
  | HeadMoved
  | { readonly type: 'CampaignArchived' | 'CampaignRestored'; head: number };

export const campaignStream = streamKind<CampaignEvent>('campaign');

export interface Campaign {
  readonly id: string;
  readonly squad: string;
  readonly game: GameId;
  readonly name: string | null;
  readonly startedAt: string;
  readonly archived: boolean;
  readonly version: number;
  readonly head: number;
  /** How many moments it holds, on all branches. */
  readonly moments: number;
}

export interface MomentHeader extends Place {
  readonly at: string;
  readonly by: string | null;
  readonly hash: string;
}

export interface Moment extends MomentHeader {
  readonly events: readonly GameEvent[];
}

/** The fields that an append decides. */
export function outcomeOf(event: CampaignEvent, version: number): Pick<Campaign, 'archived' | 'head' | 'version'> {
  const head = 'number' in event ? event.number : 'to' in event ? event.to : event.head;
  return { archived: event.type === 'CampaignArchived', head, version };
}
