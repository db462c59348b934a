import { CompareMoments } from '@debrief/campaigns';
import { QueryBus } from '@nestjs/cqrs';
import { ResolveField, Resolver } from '@nestjs/graphql';
import type { Translatable } from '../../graphql/fields';
import { BranchModel, DifferenceModel } from '../history/history.model';
import { SquadLookup } from '../squads/squad-lookup';
import { MemberModel } from '../squads/squad.model';
import { CampaignLookup, type MomentWithCampaign } from './campaign-lookup';
import { MomentModel } from './campaign.model';

@Resolver(() => MomentModel)
export class MomentResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly campaigns: CampaignLookup,
    private readonly squads: SquadLookup,
  ) {}

  @ResolveField(() => String)
  async summary({ campaign, number }: MomentWithCampaign): Promise<Translatable> {
    return (await this.campaigns.view(campaign, number)).description().summary;
  }

  @ResolveField(() => [String], { description: 'All that it changed, a line each.' })
  async details({ campaign, number }: MomentWithCampaign): Promise<readonly Translatable[]> {
    return (await this.campaigns.view(campaign, number)).description().details;
  }

  @ResolveField(() => [DifferenceModel], { description: 'How the table differs from that of its parent.' })
  async changes({ campaign, parent, number }: MomentWithCampaign): Promise<DifferenceModel[]> {
    return (await this.queries.execute(new CompareMoments(campaign, parent, number))).differences();
  }

  @ResolveField(() => String, { nullable: true })
  async spanName({ campaign, number, span }: MomentWithCampaign): Promise<Translatable | undefined> {
    return span === null ? undefined : (await this.campaigns.view(campaign, number)).spanName(span);
  }

  @ResolveField(() => BranchModel)
  async branch({ campaign, number }: MomentWithCampaign): Promise<object> {
    return { ...(await this.campaigns.timeline(campaign)).branches().of(number), campaign };
  }

  @ResolveField(() => Boolean, {
    description: 'Whether play can go on from it. Not before a fork began, nor on a paper sheet.',
  })
  playable({ campaign, depth }: MomentWithCampaign): boolean {
    return !campaign.paper && depth >= campaign.forkDepth;
  }

  @ResolveField(() => Boolean, {
    description: 'False for what closes an amendment, and for a fork’s copies and start.',
  })
  isAction({ campaign, depth, amends }: MomentWithCampaign): boolean {
    return amends == null && depth > campaign.forkDepth;
  }

  @ResolveField(() => Boolean, { description: 'Whether it is on the head’s line.' })
  async counts(moment: MomentWithCampaign): Promise<boolean> {
    return (await this.campaigns.timeline(moment.campaign)).isOnHeadLine(moment);
  }

  @ResolveField(() => MemberModel)
  by({ campaign, by }: MomentWithCampaign): Promise<MemberModel> {
    return this.squads.member(campaign.caller, by);
  }
}
