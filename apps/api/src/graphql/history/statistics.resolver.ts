import { GetStatistics, SearchSquad, type Statistics } from '@debrief/campaigns';
import { Games, kindName, momentKinds, type Dimension, type Game, type GameId } from '@debrief/game';
import type { SquadView } from '@debrief/squads';
import { QueryBus } from '@nestjs/cqrs';
import { Args, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import type { Seen } from '../authentication';
import type { SeenMoment } from '../campaigns/campaign-lookup';
import { MomentConnection } from '../campaigns/campaign.model';
import { GameIdEnum, GameModel } from '../challenges/challenge.model';
import { connection, type Connection } from '../connection';
import { enumName } from '../fields';
import { SquadModel } from '../squads/squad.model';
import { DimensionEnum, SquadSearchArgs } from './filter.input';
import {
  NamedKindModel,
  PointsEarnedModel,
  StatisticsModel,
  SubjectModel,
  TurnTotalsModel,
  WinRateModel,
} from './history.model';

@Resolver(() => SquadModel)
export class SquadHistoryResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly games: Games,
  ) {}

  @ResolveField(() => MomentConnection, { description: 'The heads’ lines of all campaigns but forks, by date.' })
  moments(@Parent() { caller }: Seen<SquadView>, @Args() args: SquadSearchArgs): Promise<Connection<SeenMoment>> {
    const search = { game: args.game ?? null, filter: args.filter ?? {}, newestFirst: !!args.newestFirst };
    return connection(
      args,
      (page) => this.queries.execute(new SearchSquad(caller, search, page)),
      (moment) => ({ ...moment, campaign: { ...moment.campaign, caller } }),
    );
  }

  @ResolveField(() => StatisticsModel)
  statistics(
    @Parent() { caller }: Seen<SquadView>,
    @Args('game', { type: () => GameIdEnum }) game: GameId,
  ): Promise<Statistics> {
    return this.queries.execute(new GetStatistics(caller, this.games.get(game)));
  }
}

@Resolver(() => StatisticsModel)
export class StatisticsResolver {
  @ResolveField(() => [PointsEarnedModel], { description: 'Each challenge that counts, by when it was first earned.' })
  points(@Parent() statistics: Statistics): PointsEarnedModel[] {
    return statistics.points().map((earned) => ({ ...earned, at: new Date(earned.at) }));
  }

  @ResolveField(() => [WinRateModel], { description: 'The most played first.' })
  winRates(
    @Parent() statistics: Statistics,
    @Args('by', { type: () => DimensionEnum, nullable: true }) by?: Dimension | null,
  ): WinRateModel[] {
    const rates = statistics.winRates().filter(({ dimension }) => dimension === (by ?? dimension));
    return rates.map((each) => ({ ...each, rate: each.won / each.played }));
  }

  @ResolveField(() => [TurnTotalsModel])
  turns(@Parent() statistics: Statistics): TurnTotalsModel[] {
    return statistics.turns();
  }
}

@Resolver(() => GameModel)
export class FilterChoicesResolver {
  @ResolveField(() => [NamedKindModel], { description: 'Those that its moments can have.' })
  momentKinds(@Parent() { history }: Game): NamedKindModel[] {
    const own = [...Object.values(history.kinds), 'amendment'];
    return momentKinds.filter((id) => own.includes(id)).map((id) => ({ id, name: kindName(id) }));
  }

  @ResolveField(() => [SubjectModel])
  subjects(@Parent() { history }: Game): SubjectModel[] {
    return history.subjects.map(({ id, name }) => ({ id: enumName(id), name }));
  }
}
