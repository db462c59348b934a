import { GetStatistics, measureName, type Statistics } from '@debrief/campaigns';
import type { Dimension, GameId } from '@debrief/game';
import type { SquadView } from '@debrief/squads';
import { QueryBus } from '@nestjs/cqrs';
import { Args, Context, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { games } from '../../games';
import type { WithCaller } from '../../graphql/authentication';
import type { RequestContext } from '../../graphql/context';
import { say } from '../../locales/say';
import { GameIdEnum } from '../challenges/challenge.model';
import { DimensionEnum } from '../history/filter.input';
import { SquadModel } from '../squads/squad.model';
import { statisticsCsv } from './statistics-csv';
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

  @ResolveField(() => String, { description: 'The win rate of each operation, for a spreadsheet.' })
  async operationsCsv(
    @Parent() squad: WithCaller<SquadView>,
    @Args('game', { type: () => GameIdEnum }) game: GameId,
    @Context() context: RequestContext,
  ): Promise<string> {
    const rates = await (await this.statistics(squad, game)).winRates();
    const headings = [
      say('breakdown-csv.squad'),
      say('breakdown-csv.operation'),
      measureName(games.get(game), 'win-rate'),
      say('breakdown-csv.games'),
    ];
    const rows = rates
      .filter(({ dimension }) => dimension === 'operation')
      .map(({ name, won, played }) => [squad.name, name, won / played, played]);
    return statisticsCsv([headings, ...rows], context);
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
