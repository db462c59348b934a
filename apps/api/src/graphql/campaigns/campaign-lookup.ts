import { GetCampaign, GetMoment, LookAt, type Campaign, type MomentHeader, type Sight } from '@debrief/campaigns';
import type { Caller } from '@debrief/squads';
import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { Seen } from '../authentication';

export type SeenMoment = MomentHeader & { readonly campaign: Seen<Campaign> };

@Injectable()
export class CampaignLookup {
  constructor(private readonly queries: QueryBus) {}

  async campaign(caller: Caller, id: string): Promise<Seen<Campaign>> {
    return { caller, ...(await this.queries.execute(new GetCampaign(caller, id))) };
  }

  async moment(campaign: Seen<Campaign>, number: number): Promise<SeenMoment> {
    return { campaign, ...(await this.queries.execute(new GetMoment(campaign, number))) };
  }

  /** At the head, unless a moment is given. */
  look(campaign: Seen<Campaign>, at?: number | null): Promise<Sight> {
    return this.queries.execute(new LookAt(campaign.caller, campaign, at ?? campaign.head));
  }
}
