import { inBox, type Game, type GameId } from '@debrief/game';
import { Boxes, type SquadView } from '@debrief/squads';
import { Args, Context, ID, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { games } from '../../games';
import type { WithCaller } from '../../graphql/authentication';
import type { RequestContext } from '../../graphql/context';
import { enumName } from '../../graphql/fields';
import { GameIdEnum, GameModel } from '../challenges/challenge.model';
import { SubjectModel } from '../history/history.model';
import { SquadLookup } from '../squads/squad-lookup';
import { AccessModel, SquadModel } from '../squads/squad.model';

@Resolver(() => SquadModel)
class SquadBoxResolver {
  constructor(private readonly squads: SquadLookup) {}

  @ResolveField(() => String, { description: 'The text of a box file, with all that the squad has entered or loaded.' })
  async boxFile(
    @Parent() { caller, name }: WithCaller<SquadView>,
    @Args('game', { type: () => GameIdEnum }) id: GameId,
  ): Promise<string> {
    const game = games.get(id);
    return game.box.save((await this.squads.context(game, caller)).box, name);
  }

  @ResolveField(() => [SubjectModel], { description: 'Those of `Game.subjects`, and the squad’s own.' })
  async subjects(
    @Parent() { caller }: WithCaller<SquadView>,
    @Args('game', { type: () => GameIdEnum }) id: GameId,
  ): Promise<SubjectModel[]> {
    const game = games.get(id);
    const own = game.box.own((await this.squads.context(game, caller)).box);
    return inBox(game.history.subjects, own).map((subject) => ({ ...subject, id: enumName(subject.id) }));
  }
}

@Resolver(() => GameModel)
class SpoilersResolver {
  @ResolveField(() => [ID], {
    description: 'What its sealed envelope holds: ids of rules and challenges, and values of enums.',
  })
  spoilers({ spoilers = [] }: Game): string[] {
    return spoilers.map((id) => (id.includes('.') ? id : enumName(id)));
  }
}

/** An `Access` leads into a squad without the guard, which otherwise says whose own components a reply names. */
@Resolver(() => AccessModel)
class AccessNamesResolver {
  constructor(private readonly boxes: Boxes) {}

  @ResolveField(() => SquadModel)
  squad(@Parent() { squad }: AccessModel, @Context() context: RequestContext): SquadModel {
    context.own = () => this.boxes.own(squad.id);
    return squad;
  }
}

export const boxResolvers = [SquadBoxResolver, SpoilersResolver, AccessNamesResolver];
