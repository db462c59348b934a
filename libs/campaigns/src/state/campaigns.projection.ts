import { auditsOf, Games, unsettledSpans, type Audit } from '@debrief/game';
import { Changes, Projector, type Projection, type Recorded } from '@debrief/journal';
import { CompletionsProjection, topics } from '@debrief/squads';
import { Injectable } from '@nestjs/common';
import { campaignStream, outcomeOf, type Campaign } from '../campaign';
import { eventsOf, type Secrets } from '../secrets';
import { CampaignRows } from './campaign-rows';
import { MomentRows } from './moment-rows';
import { Tables } from './tables';

export function campaignTopic(id: string): string {
  return `campaign/${id}`;
}

@Injectable()
export class CampaignsProjection implements Projection {
  constructor(
    projector: Projector,
    private readonly games: Games,
    private readonly changes: Changes,
    private readonly campaigns: CampaignRows,
    private readonly moments: MomentRows,
    private readonly tables: Tables,
    private readonly completions: CompletionsProjection,
  ) {
    projector.register(this);
  }

  apply(recorded: Recorded): void {
    if (!campaignStream.holds(recorded)) return;
    const id = campaignStream.idOf(recorded);
    const { body: event, at, by, hash, version } = recorded;
    const secrets: Secrets | undefined = recorded.secret?.value;
    if (event.type === 'CampaignStarted') {
      this.campaigns.add(
        { id, squad: event.squad, game: event.game, name: event.name, startedAt: at },
        secrets?.seed ?? '',
      );
    }

    const before = this.campaigns.get(id);
    const moments = 'events' in event ? event.number : before.moments;
    const campaign = { ...before, ...outcomeOf(event, version), moments };
    this.campaigns.save(campaign);
    if ('events' in event) {
      const { number, parent, depth } = event;
      const moment = { number, parent, depth, at, by, hash, events: eventsOf(event, secrets) };
      this.moments.add(id, moment);
      this.tables.add(campaign, moment);
    }
    if (event.type === 'HeadMoved') this.moments.followHead(campaign);
    this.judgeAgain(campaign, before.moments ? before.head : null);

    this.changes.announce(campaignTopic(id));
    this.changes.announce(topics.squad(campaign.squad));
  }

  /** Challenges follow the head, however it moved. Only the spans that differ between the two heads are judged. */
  private judgeAgain(campaign: Campaign, formerHead: number | null): void {
    const table = this.tables.at(campaign, campaign.head);
    const reachedAt = ({ evidence }: Audit): string =>
      this.moments.get(campaign.id, evidence.at(-1) ?? campaign.head).at;
    for (const span of unsettledSpans(this.tables.at(campaign, formerHead).tally, table.tally)) {
      this.completions.settle(campaign, span, auditsOf(this.games.get(campaign.game), table, span), reachedAt);
    }
  }
}
