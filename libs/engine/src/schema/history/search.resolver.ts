import { SearchSquad } from '@debrief/campaigns';
import { inBox, kindName, momentKinds, type Game } from '@debrief/game';
import type { SquadView } from '@debrief/squads';
import { QueryBus } from '@nestjs/cqrs';
import { Args, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import type { WithCaller } from '../../graphql/authentication';
import { connection, type Connection } from '../../graphql/connection';
import { enumName } from '../../graphql/fields';
import type { MomentWithCampaign } from '../campaigns/campaign-lookup';
import { MomentConnection } from '../campaigns/campaign.model';
import { GameModel } from '../challenges/challenge.model';
import { SquadModel } from '../squads/squad.model';
import { SquadSearchArgs } from './filter.input';
import { NamedKindModel, SubjectModel } from './history.model';

@Resolver(() => SquadModel)
export class SquadSearchResolver {
  constructor(private readonly queries: QueryBus) {}

  @ResolveField(() => MomentConnection, { description: 'The heads’ lines of all campaigns but forks, by date.' })
  moments(
    @Parent() { caller }: WithCaller<SquadView>,
    @Args() args: SquadSearchArgs,
  ): Promise<Connection<MomentWithCampaign>> {
    const search = { game: args.game ?? null, filter: args.filter ?? {}, newestFirst: !!args.newestFirst };
    return connection(
      args,
      (page) => this.queries.execute(new SearchSquad(caller, search, page)),
      (moment) => ({ ...moment, campaign: { ...moment.campaign, caller } }),
    );
  }
}

@Resolver(() => GameModel)
export class FilterChoicesResolver {
  @ResolveField(() => [NamedKindModel], { description: 'Those that its moments can have.' })
  momentKinds({ history }: Game): NamedKindModel[] {
    const own = [...Object.values(history.kinds), 'amendment'];
    return momentKinds.filter((id) => own.includes(id)).map((id) => ({ id, name: kindName(id) }));
  }

  @ResolveField(() => [SubjectModel])
  subjects({ history }: Game): SubjectModel[] {
    return inBox(history.subjects, []).map(({ id, name }) => ({ id: enumName(id), name }));
  }
}
