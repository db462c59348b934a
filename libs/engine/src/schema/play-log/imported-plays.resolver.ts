import { ListImportedPlays, type Campaign } from '@debrief/campaigns';
import { exclusiveOptions, inBox, type Game } from '@debrief/game';
import { GetSquadContext, type SquadView } from '@debrief/squads';
import { QueryBus } from '@nestjs/cqrs';
import { Args, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { games } from '../../games';
import type { WithCaller } from '../../graphql/authentication';
import { connection, type Connection } from '../../graphql/connection';
import { CampaignConnection } from '../campaigns/campaign.model';
import { SquadModel } from '../squads/squad.model';
import { ImportedPlaysArgs, PlayLogTermsModel } from './import.model';

@Resolver(() => SquadModel)
export class ImportedPlaysResolver {
  constructor(private readonly queries: QueryBus) {}

  @ResolveField(() => CampaignConnection, { description: 'The latest played first, and those without a date last.' })
  importedPlays(
    @Parent() { caller }: WithCaller<SquadView>,
    @Args() args: ImportedPlaysArgs,
  ): Promise<Connection<WithCaller<Campaign>>> {
    return connection(
      args,
      (page) => this.queries.execute(new ListImportedPlays(caller, args.incomplete ?? null, page)),
      (campaign) => ({ ...campaign, caller }),
    );
  }

  @ResolveField(() => [PlayLogTermsModel], { description: 'For each game.' })
  playLogTerms({ caller, id }: WithCaller<SquadView>): Promise<PlayLogTermsModel[]> {
    return Promise.all(
      games.all.map(async (game) =>
        termsOf(game, (await this.queries.execute(new GetSquadContext(caller, id, game))).box),
      ),
    );
  }
}

function termsOf(game: Game, box: object): PlayLogTermsModel {
  const { playLog } = game;
  const excludedBy = (id: string): string[] =>
    exclusiveOptions(game).flatMap((set) => (set.includes(id) ? set.filter((other) => other !== id) : []));
  return {
    game: game.id,
    gameName: game.name,
    missions: playLog.missions(box).filter(({ id }) => id !== playLog.unknownMission),
    options: playLog.options.map((option) => ({ ...option, excludes: excludedBy(option.id) })),
    characters: inBox(playLog.characters, game.box.own(box)),
  };
}
