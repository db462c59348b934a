import { GetCampaign, GetMoment, LookAt, type Campaign, type MomentHeader, type MomentView } from '@debrief/campaigns';
import type { Caller } from '@debrief/squads';
import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { WithCaller } from '../../graphql/authentication';

export type SeenMoment = MomentHeader & { readonly campaign: WithCaller<Campaign> };

@Injectable()
export class CampaignLookup {
  constructor(private readonly queries: QueryBus) {}

  async campaign(caller: Caller, id: string): Promise<WithCaller<Campaign>> {
    return { caller, ...(await this.queries.execute(new GetCampaign(caller, id))) };
  }

  async moment(campaign: WithCaller<Campaign>, number: number): Promise<SeenMoment> {
    return { campaign, ...(await this.queries.execute(new GetMoment(campaign, number))) };
  }

  /** At the head, unless a moment is given. */
  look(campaign: WithCaller<Campaign>, at?: number | null): Promise<MomentView> {
    return this.queries.execute(new LookAt(campaign.caller, campaign, at ?? campaign.head));
  }
}
