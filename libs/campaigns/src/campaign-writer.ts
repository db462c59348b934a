import { Games, type PausableWork } from '@debrief/game';
import { Failure, Journal, type Commit, type Recorded } from '@debrief/journal';
import type { Sender } from '@debrief/squads';
import { Injectable } from '@nestjs/common';
import { campaignStream, outcomeOf, type Campaign, type CampaignEvent } from './campaign';
import { say } from './locales/say';
import { CampaignReader } from './queries/campaign-reader';
import { Damages } from './queries/damage';
import { conceal } from './secrets';
import { CampaignRows } from './state/campaign-rows';
import { GraftWriter, type Grafting } from './time-travel/graft-writer';

export interface CampaignRequest extends Sender {
  readonly campaignId: string;
  readonly expectedVersion?: number | null;
}

type Decide<Decided> = (campaign: Campaign, now: Date) => Decided;

/** Commits a player's command to a campaign's stream, and gives the campaign as that command left it. */
@Injectable()
export class CampaignWriter {
  constructor(
    private readonly reader: CampaignReader,
    private readonly damages: Damages,
    private readonly journal: Journal,
    private readonly grafts: GraftWriter,
    private readonly games: Games,
    private readonly campaigns: CampaignRows,
  ) {}

  write(sent: CampaignRequest, request: object, decide: Decide<CampaignEvent>): Promise<Campaign> {
    return this.commit(sent, request, decide, async (commit) => {
      await this.grafts.written(commit.id);
      return this.journal.commit(commit);
    });
  }

  /** For a command that decides a whole line again. */
  graft(sent: CampaignRequest, request: object, decide: Decide<PausableWork<Grafting>>): Promise<Campaign> {
    return this.commit(sent, request, decide, (commit) => this.grafts.commit(commit));
  }

  private async commit<Decided>(
    { caller, campaignId, commandId, expectedVersion }: CampaignRequest,
    request: object,
    decide: Decide<Decided>,
    commit: (
      each: Omit<Commit<CampaignEvent>, 'decide'> & { decide(now: Date): Decided },
    ) => Promise<Recorded<CampaignEvent>>,
  ): Promise<Campaign> {
    const { squad, game } = this.reader.open(caller, campaignId, 'player');
    this.damages.refuse(squad, campaignId);
    const { body, version } = await commit({
      kind: campaignStream,
      id: campaignId,
      squad,
      by: caller.member,
      commandId,
      request,
      conceal: (event) => conceal(this.games.get(game), event),
      decide: (now) => {
        const campaign = this.campaigns.get(campaignId);
        if (expectedVersion != null && !isAt(campaign, expectedVersion)) {
          throw new Failure('CONFLICT', say('campaign.stale'));
        }
        return decide(campaign, now);
      },
    });
    const { archived, head } = outcomeOf(body, version);
    return { ...this.campaigns.get(campaignId), archived, head, version };
  }
}

/** Drafts change nothing, so they make nobody's version stale. */
function isAt({ version, drafts }: Campaign, expected: number): boolean {
  return expected <= version && expected >= version - drafts;
}

export const ARCHIVED = { code: 'CONFLICT', message: say('campaign.archived') } as const;

export function unlessArchived(campaign: Campaign): Campaign {
  if (campaign.archived) throw new Failure(ARCHIVED.code, ARCHIVED.message);
  return campaign;
}
