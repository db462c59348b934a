import {
  GetBreakdown,
  groupingName,
  groupingsFor,
  measureName,
  measures,
  unitOf,
  type Breakdown,
} from '@debrief/campaigns';
import type { Game, Param } from '@debrief/game';
import type { Caller, SquadView } from '@debrief/squads';
import { QueryBus } from '@nestjs/cqrs';
import { Args, Context, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { games } from '../../games';
import type { WithCaller } from '../../graphql/authentication';
import { connection, type Connection } from '../../graphql/connection';
import type { RequestContext } from '../../graphql/context';
import { say } from '../../locales/say';
import type { MomentWithCampaign } from '../campaigns/campaign-lookup';
import { MomentConnection } from '../campaigns/campaign.model';
import { GameModel } from '../challenges/challenge.model';
import { SquadModel } from '../squads/squad.model';
import { BreakdownArgs, BreakdownMomentsArgs, BreakdownRowModel, NamedMeasureModel } from './breakdown.model';
import { statisticsCsv } from './statistics-csv';

@Resolver(() => SquadModel)
export class BreakdownResolver {
  constructor(private readonly queries: QueryBus) {}

  @ResolveField(() => [BreakdownRowModel], {
    description: 'A measure by a grouping. Team sizes, months and turns come in order, and other rows by their value.',
  })
  async breakdown(
    @Parent() { caller }: WithCaller<SquadView>,
    @Args() args: BreakdownArgs,
  ): Promise<BreakdownRowModel[]> {
    return (await this.ask(caller, args)).rows();
  }

  @ResolveField(() => MomentConnection, { description: 'The moments behind a row of a breakdown, the latest first.' })
  async breakdownMoments(
    @Parent() { caller }: WithCaller<SquadView>,
    @Args() args: BreakdownMomentsArgs,
  ): Promise<Connection<MomentWithCampaign>> {
    const breakdown = await this.ask(caller, args);
    return connection(
      args,
      (page) => breakdown.moments(args.key, page),
      (moment) => ({ ...moment, campaign: { ...moment.campaign, caller } }),
    );
  }

  @ResolveField(() => String, { description: 'A breakdown for a spreadsheet, with one line of headings.' })
  async breakdownCsv(
    @Parent() { caller, name }: WithCaller<SquadView>,
    @Args() args: BreakdownArgs,
    @Context() context: RequestContext,
  ): Promise<string> {
    const [game, rows] = [games.get(args.game), await (await this.ask(caller, args)).rows()];
    const lines: Param[][] = [
      [
        say('breakdown-csv.squad'),
        groupingName(game, args.by),
        measureName(game, args.measure),
        say('breakdown-csv.games'),
        say('breakdown-csv.unknown'),
      ],
      ...rows.map((row) => [name, row.label, row.value, row.games, row.unknownGames]),
    ];
    return statisticsCsv(lines, context);
  }

  private ask(caller: Caller, { game, measure, by, filter, person }: BreakdownArgs): Promise<Breakdown> {
    const question = { game: games.get(game), measure, by, filter: filter ?? {}, person: person ?? null };
    return this.queries.execute(new GetBreakdown(caller, question));
  }
}

@Resolver(() => GameModel)
export class MeasuresResolver {
  @ResolveField(() => [NamedMeasureModel], { description: 'What `Squad.breakdown` can give for this game.' })
  measures(game: Game): NamedMeasureModel[] {
    return measures.flatMap((id) => {
      const groupings = groupingsFor(game, id).map((by) => ({ id: by, name: groupingName(game, by) }));
      return groupings.length ? { id, name: measureName(game, id), unit: unitOf(id), groupings } : [];
    });
  }
}
