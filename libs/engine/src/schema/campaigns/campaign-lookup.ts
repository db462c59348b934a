import {
  GetCampaign,
  GetMomentView,
  GetTimeline,
  type Campaign,
  type MomentHeader,
  type MomentView,
  type Timeline,
} from '@debrief/campaigns';
import type { Caller } from '@debrief/squads';
import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus, type Command } from '@nestjs/cqrs';
import type { WithCaller } from '../../graphql/authentication';

export type WithCampaign<Value> = Value & { readonly campaign: WithCaller<Campaign> };
export type MomentWithCampaign = WithCampaign<MomentHeader>;

@Injectable()
export class CampaignLookup {
  /** Most fields of a campaign read its head. Each execution loads a campaign object of its own, so none shares a view. */
  private readonly headViews = new WeakMap<WithCaller<Campaign>, Promise<MomentView>>();

  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  /** Runs a command, and gives the campaign that it left. */
  async execute(caller: Caller, command: Command<Campaign>): Promise<WithCaller<Campaign>> {
    return { caller, ...(await this.commands.execute(command)) };
  }

  async campaign(caller: Caller, id: string): Promise<WithCaller<Campaign>> {
    return { caller, ...(await this.queries.execute(new GetCampaign(caller, id))) };
  }

  timeline(campaign: Campaign): Promise<Timeline> {
    return this.queries.execute(new GetTimeline(campaign));
  }

  async moment(campaign: WithCaller<Campaign>, number: number): Promise<MomentWithCampaign> {
    return { campaign, ...(await this.timeline(campaign)).moment(number) };
  }

  /** At the head, unless a moment is given. */
  view(campaign: WithCaller<Campaign>, at?: number | null): Promise<MomentView> {
    const { caller, head } = campaign;
    if (at != null && at !== head) return this.queries.execute(new GetMomentView(caller, campaign, at));
    const view = this.headViews.get(campaign) ?? this.queries.execute(new GetMomentView(caller, campaign, head));
    this.headViews.set(campaign, view);
    return view;
  }
}
