import { CompareMoments, GetBranches, GetLine, type Campaign } from '@debrief/campaigns';
import { QueryBus } from '@nestjs/cqrs';
import { ResolveField, Resolver } from '@nestjs/graphql';
import { DateTime } from '../../graphql/date-time';
import type { WithCaller } from '../../graphql/authentication';
import type { Words } from '../../graphql/fields';
import { BranchModel, DifferenceModel } from '../history/history.model';
import { SquadLookup } from '../squads/squad-lookup';
import { MemberModel } from '../squads/squad.model';
import { CampaignLookup, type SeenMoment } from './campaign-lookup';
import { CampaignModel, MomentModel } from './campaign.model';

@Resolver(() => MomentModel)
export class MomentResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly campaigns: CampaignLookup,
    private readonly squads: SquadLookup,
  ) {}

  @ResolveField(() => String)
  async summary({ campaign, number }: SeenMoment): Promise<Words> {
    return (await this.campaigns.look(campaign, number)).description().summary;
  }

  @ResolveField(() => [String], { description: 'All that it changed, a line each.' })
  async details({ campaign, number }: SeenMoment): Promise<readonly Words[]> {
    return (await this.campaigns.look(campaign, number)).description().details;
  }

  @ResolveField(() => [DifferenceModel], { description: 'How the table differs from that of its parent.' })
  async changes({ campaign, parent, number }: SeenMoment): Promise<DifferenceModel[]> {
    return (await this.queries.execute(new CompareMoments(campaign, parent, number))).differences();
  }

  @ResolveField(() => String, { nullable: true })
  async spanName({ campaign, number, span }: SeenMoment): Promise<Words | undefined> {
    return span === null ? undefined : (await this.campaigns.look(campaign, number)).spanName(span);
  }

  @ResolveField(() => BranchModel)
  async branch({ campaign, number }: SeenMoment): Promise<object> {
    return { ...(await this.queries.execute(new GetBranches(campaign))).of(number), campaign };
  }

  @ResolveField(() => Boolean, {
    description: 'Whether play can go on from it. Not before a fork began, nor on a paper sheet.',
  })
  playable({ campaign, depth }: SeenMoment): boolean {
    return !campaign.paper && depth >= campaign.floor;
  }

  @ResolveField(() => Boolean, {
    description: 'False for what closes an amendment, and for a fork’s copies and start.',
  })
  isAction({ campaign, depth, amends }: SeenMoment): boolean {
    return amends == null && depth > campaign.floor;
  }

  @ResolveField(() => CampaignModel)
  campaign({ campaign }: SeenMoment): WithCaller<Campaign> {
    return campaign;
  }

  @ResolveField(() => Boolean, { description: 'Whether it is on the head’s line.' })
  async counts({ campaign, number, depth }: SeenMoment): Promise<boolean> {
    return (await this.queries.execute(new GetLine(campaign))).at(depth) === number;
  }

  @ResolveField(() => DateTime)
  at({ at }: SeenMoment): Date {
    return new Date(at);
  }

  @ResolveField(() => MemberModel)
  by({ campaign, by }: SeenMoment): Promise<MemberModel> {
    return this.squads.member(campaign.caller, by);
  }
}
