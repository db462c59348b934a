import { GetStatistics, type Statistics } from '@debrief/campaigns';
import type { Dimension, GameId } from '@debrief/game';
import type { SquadView } from '@debrief/squads';
import { QueryBus } from '@nestjs/cqrs';
import { Args, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { games } from '../../games';
import type { WithCaller } from '../../graphql/authentication';
import { GameIdEnum } from '../challenges/challenge.model';
import { DimensionEnum } from '../history/filter.input';
import { SquadModel } from '../squads/squad.model';
import { PointsEarnedModel, StatisticsModel, TurnTotalsModel, WinRateModel } from './statistics.model';

@Resolver(() => SquadModel)
export class SquadStatisticsResolver {
  constructor(private readonly queries: QueryBus) {}

  @ResolveField(() => StatisticsModel)
  statistics(
    @Parent() { caller }: WithCaller<SquadView>,
    @Args('game', { type: () => GameIdEnum }) game: GameId,
  ): Promise<Statistics> {
    return this.queries.execute(new GetStatistics(caller, games.get(game)));
  }
}

@Resolver(() => StatisticsModel)
export class StatisticsResolver {
  @ResolveField(() => [PointsEarnedModel], { description: 'Each challenge that counts, by when it was first earned.' })
  points(statistics: Statistics): PointsEarnedModel[] {
    return statistics.points();
  }

  @ResolveField(() => [WinRateModel], { description: 'The most played first.' })
  async winRates(
    @Parent() statistics: Statistics,
    @Args('by', { type: () => DimensionEnum, nullable: true }) by?: Dimension | null,
  ): Promise<WinRateModel[]> {
    const rates = (await statistics.winRates()).filter(({ dimension }) => dimension === (by ?? dimension));
    return rates.map((each) => ({ ...each, rate: each.won / each.played }));
  }

  @ResolveField(() => [TurnTotalsModel])
  turns(statistics: Statistics): Promise<TurnTotalsModel[]> {
    return statistics.turns();
  }
}
