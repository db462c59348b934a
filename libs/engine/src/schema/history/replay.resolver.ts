import { CompareMoments, SearchLine, type Campaign, type Comparison } from '@debrief/campaigns';
import { pageOf } from '@debrief/journal';
import type { Branch } from '@debrief/timeline';
import { QueryBus } from '@nestjs/cqrs';
import { Args, Int, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import type { WithCaller } from '../../graphql/authentication';
import { connection, PageArgs, type Connection } from '../../graphql/connection';
import { CampaignLookup, type MomentWithCampaign, type WithCampaign } from '../campaigns/campaign-lookup';
import { CampaignModel, MomentConnection, MomentModel } from '../campaigns/campaign.model';
import { withChallenges } from '../challenges/challenge-lookup';
import { LineArgs } from './filter.input';
import {
  BranchConnection,
  BranchModel,
  ComparisonModel,
  DifferenceModel,
  SpanNameModel,
  VerdictDifferenceModel,
} from './history.model';

const int = { type: () => Int };

@Resolver(() => CampaignModel)
export class ReplayResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly lookup: CampaignLookup,
  ) {}

  @ResolveField(() => MomentConnection, { description: 'The head’s line, oldest first.' })
  moments(@Parent() campaign: WithCaller<Campaign>, @Args() args: LineArgs): Promise<Connection<MomentWithCampaign>> {
    const { filter, through = null, from = null, newestFirst } = args;
    const search = { filter: filter ?? {}, through, from, newestFirst: !!newestFirst };
    return connection(
      args,
      (page) => this.queries.execute(new SearchLine(campaign, search, page)),
      (moment) => ({ ...moment, campaign }),
    );
  }

  @ResolveField(() => MomentConnection, { description: 'Every moment of every branch, by number.' })
  allMoments(
    @Parent() campaign: WithCaller<Campaign>,
    @Args() args: PageArgs,
  ): Promise<Connection<MomentWithCampaign>> {
    return connection(
      args,
      async (page) => (await this.lookup.timeline(campaign)).allMoments(page),
      (moment) => ({ ...moment, campaign }),
    );
  }

  @ResolveField(() => BranchConnection, { description: 'Oldest first. `rewind` to a tip returns to its branch.' })
  branches(
    @Parent() campaign: WithCaller<Campaign>,
    @Args() args: PageArgs,
  ): Promise<Connection<WithCampaign<Branch>>> {
    return connection(
      args,
      async ({ first, after }) => {
        const { all } = (await this.lookup.timeline(campaign)).branches();
        const items = all.flatMap((item) => (item.first > (after ?? 0) ? { cursor: item.first, item } : []));
        return pageOf(items, first, all.length);
      },
      (branch) => ({ ...branch, campaign }),
    );
  }

  @ResolveField(() => [SpanNameModel], { description: 'The terrains or missions that have begun, at the head.' })
  async spans(campaign: WithCaller<Campaign>): Promise<SpanNameModel[]> {
    return (await this.lookup.view(campaign)).spans();
  }

  @ResolveField(() => ComparisonModel, { description: 'Between any two moments, on any branches.' })
  async compare(
    @Parent() campaign: WithCaller<Campaign>,
    @Args('from', int) from: number,
    @Args('to', int) to: number,
  ): Promise<WithCampaign<Comparison>> {
    return { ...(await this.queries.execute(new CompareMoments(campaign, from, to))), campaign };
  }
}

@Resolver(() => ComparisonModel)
export class ComparisonResolver {
  constructor(private readonly lookup: CampaignLookup) {}

  @ResolveField(() => [DifferenceModel])
  differences(comparison: Comparison): Promise<DifferenceModel[]> {
    return comparison.differences();
  }

  @ResolveField(() => [VerdictDifferenceModel])
  async verdicts(comparison: WithCampaign<Comparison>): Promise<VerdictDifferenceModel[]> {
    return withChallenges(comparison.campaign.game, await comparison.verdicts());
  }

  @ResolveField(() => MomentModel, { nullable: true, description: 'The last moment that both lines share.' })
  async ancestor(comparison: WithCampaign<Comparison>): Promise<MomentWithCampaign | null> {
    const number = comparison.ancestor();
    return number === undefined ? null : this.lookup.moment(comparison.campaign, number);
  }
}

@Resolver(() => BranchModel)
export class BranchResolver {
  constructor(private readonly lookup: CampaignLookup) {}

  @ResolveField(() => MomentModel)
  first({ campaign, first }: WithCampaign<Branch>): Promise<MomentWithCampaign> {
    return this.lookup.moment(campaign, first);
  }

  @ResolveField(() => MomentModel)
  tip({ campaign, tip }: WithCampaign<Branch>): Promise<MomentWithCampaign> {
    return this.lookup.moment(campaign, tip);
  }
}
