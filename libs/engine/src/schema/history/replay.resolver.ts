import {
  CompareMoments,
  ListAllMoments,
  GetBranches,
  SearchLine,
  type Campaign,
  type Comparison,
} from '@debrief/campaigns';
import { pageOf } from '@debrief/journal';
import type { Branch } from '@debrief/timeline';
import { QueryBus } from '@nestjs/cqrs';
import { Args, Int, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import type { WithCaller } from '../../graphql/authentication';
import { CampaignLookup, type SeenMoment } from '../campaigns/campaign-lookup';
import { CampaignModel, MomentConnection, MomentModel } from '../campaigns/campaign.model';
import { ChallengeLookup } from '../challenges/challenge-lookup';
import { connection, PageArgs, type Connection } from '../../graphql/connection';
import { LineArgs } from './filter.input';
import {
  BranchConnection,
  BranchModel,
  ComparisonModel,
  DifferenceModel,
  SpanNameModel,
  VerdictDifferenceModel,
} from './history.model';

type Of<Value> = Value & { readonly campaign: WithCaller<Campaign> };

const int = { type: () => Int };

@Resolver(() => CampaignModel)
export class ReplayResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly lookup: CampaignLookup,
  ) {}

  @ResolveField(() => MomentConnection, { description: 'The head’s line, oldest first.' })
  moments(@Parent() campaign: WithCaller<Campaign>, @Args() args: LineArgs): Promise<Connection<SeenMoment>> {
    const search = {
      filter: args.filter ?? {},
      through: args.through ?? null,
      from: args.from ?? null,
      newestFirst: !!args.newestFirst,
    };
    return connection(
      args,
      (page) => this.queries.execute(new SearchLine(campaign, search, page)),
      (moment) => ({ ...moment, campaign }),
    );
  }

  @ResolveField(() => MomentConnection, { description: 'Every moment of every branch, by number.' })
  allMoments(@Parent() campaign: WithCaller<Campaign>, @Args() args: PageArgs): Promise<Connection<SeenMoment>> {
    return connection(
      args,
      (page) => this.queries.execute(new ListAllMoments(campaign, page)),
      (moment) => ({ ...moment, campaign }),
    );
  }

  @ResolveField(() => BranchConnection, { description: 'Oldest first. `rewind` to a tip returns to its branch.' })
  branches(@Parent() campaign: WithCaller<Campaign>, @Args() args: PageArgs): Promise<Connection<Of<Branch>>> {
    return connection(
      args,
      async ({ first, after }) => {
        const { all } = await this.queries.execute(new GetBranches(campaign));
        const items = all.flatMap((item) => (item.first > (after ?? 0) ? { cursor: item.first, item } : []));
        return pageOf(items, first, all.length);
      },
      (branch) => ({ ...branch, campaign }),
    );
  }

  @ResolveField(() => [SpanNameModel], { description: 'The terrains or missions that have begun, at the head.' })
  async spans(campaign: WithCaller<Campaign>): Promise<SpanNameModel[]> {
    return (await this.lookup.look(campaign)).spans();
  }

  @ResolveField(() => ComparisonModel, { description: 'Between any two moments, on any branches.' })
  async compare(
    @Parent() campaign: WithCaller<Campaign>,
    @Args('from', int) from: number,
    @Args('to', int) to: number,
  ): Promise<Of<Comparison>> {
    return { ...(await this.queries.execute(new CompareMoments(campaign, from, to))), campaign };
  }
}

@Resolver(() => ComparisonModel)
export class ComparisonResolver {
  constructor(
    private readonly lookup: CampaignLookup,
    private readonly challenges: ChallengeLookup,
  ) {}

  @ResolveField(() => [DifferenceModel])
  differences(comparison: Comparison): Promise<DifferenceModel[]> {
    return comparison.differences();
  }

  @ResolveField(() => [VerdictDifferenceModel])
  async verdicts(comparison: Of<Comparison>): Promise<VerdictDifferenceModel[]> {
    return this.challenges.named(comparison.campaign.game, await comparison.verdicts());
  }

  @ResolveField(() => MomentModel, { nullable: true, description: 'The last moment that both lines share.' })
  async ancestor(comparison: Of<Comparison>): Promise<SeenMoment | null> {
    const number = comparison.ancestor();
    return number === undefined ? null : this.lookup.moment(comparison.campaign, number);
  }
}

@Resolver(() => BranchModel)
export class BranchResolver {
  constructor(private readonly lookup: CampaignLookup) {}

  @ResolveField(() => MomentModel)
  first({ campaign, first }: Of<Branch>): Promise<SeenMoment> {
    return this.lookup.moment(campaign, first);
  }

  @ResolveField(() => MomentModel)
  tip({ campaign, tip }: Of<Branch>): Promise<SeenMoment> {
    return this.lookup.moment(campaign, tip);
  }
}
