import { Games } from '@debrief/game';
import { Failure, Journal, type Commit, type Recorded } from '@debrief/journal';
import { Access, type Sender } from '@debrief/squads';
import { Injectable } from '@nestjs/common';
import { campaignStream, outcomeOf, type Campaign, type CampaignEvent } from './campaign';
import { say } from './locales/say';
import { conceal } from './secrets';
import { CampaignRows } from './state/campaign-rows';

export interface CampaignRequest extends Sender {
  readonly campaignId: string;
  readonly expectedVersion?: number | null;
}

/** Commits a player's command to a campaign's stream, and gives the campaign as that command left it. */
@Injectable()
export class CampaignWriter {
  constructor(
    private readonly access: Access,
    private readonly journal: Journal,
    private readonly games: Games,
    private readonly campaigns: CampaignRows,
  ) {}

  async write(
    { caller, campaignId, commandId, expectedVersion }: CampaignRequest,
    request: object,
    decide: (campaign: Campaign, now: Date) => CampaignEvent,
    commit = (each: Commit<CampaignEvent>): Promise<Recorded<CampaignEvent>> => this.journal.commit(each),
  ): Promise<Campaign> {
    const { squad, game } = this.campaigns.get(campaignId);
    this.access.require(caller, squad, 'player');
    const { body, version } = await commit({
      kind: campaignStream,
      id: campaignId,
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
