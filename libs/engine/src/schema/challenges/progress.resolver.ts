import { earnedPoints, isEarned, type GameId } from '@debrief/game';
import { GetBestAttempt, ListAudits, type SquadView } from '@debrief/squads';
import { QueryBus } from '@nestjs/cqrs';
import { Args, ArgsType, ID, Int, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { games } from '../../games';
import { Public, type WithCaller } from '../../graphql/authentication';
import { DEFAULT_PAGE, LARGEST_PAGE, PageArgs, type Connection } from '../../graphql/connection';
import { Nullable } from '../../graphql/fields';
import { IsBetween } from '../../graphql/validation';
import { AsOf } from '../history/dates';
import { VerdictChangeConnection, type VerdictChangeModel } from '../history/history.model';
import { SquadLookup } from '../squads/squad-lookup';
import { SquadModel } from '../squads/squad.model';
import { AttemptModel, type AttemptWithCaller } from './attempt.resolver';
import type { AuditWithCaller } from './audit.resolver';
import { ChallengeLookup, challengeOf } from './challenge-lookup';
import { AuditModel, ChallengeProgressModel, GameIdEnum, GameModel, ScoreModel } from './challenge.model';

type ProgressWithCaller = WithCaller<ChallengeProgressModel & { readonly game: GameId }>;

@ArgsType()
class AuditsArgs {
  @Nullable(() => Int, `${DEFAULT_PAGE} by default, ${LARGEST_PAGE} at most.`)
  @IsBetween(0, LARGEST_PAGE)
  first?: number | null;

  @Nullable(() => Int) @IsBetween(0, 1e9) skip?: number | null;
  @Nullable(() => ID, 'Only those of this box.') box?: string | null;
}

@ArgsType()
class HistoryArgs extends PageArgs {
  @Nullable(() => ID, 'Only those of this box.') box?: string | null;
}

@Resolver(() => SquadModel)
export class SquadChallengesResolver {
  constructor(private readonly squads: SquadLookup) {}

  @Public()
  @Query(() => [GameModel], { description: 'The games that this server offers. Needs no token.' })
  games(): readonly GameModel[] {
    return games.all;
  }

  @ResolveField(() => [ChallengeProgressModel], { description: 'In the book’s order.' })
  async challenges(
    @Parent() { caller, id }: WithCaller<SquadView>,
    @Args('game', { type: () => GameIdEnum }) gameId: GameId,
    @Args('id', { type: () => ID, nullable: true, description: 'Only this one.' }) only?: string | null,
    @AsOf() asOf?: Date | null,
  ): Promise<ProgressWithCaller[]> {
    const game = games.find(gameId);
    if (!game) return [];
    const { box, progress } = await this.squads.context(game, caller, id, asOf);
    return game.challenges
      .filter((challenge) => only == null || challenge.id === only)
      .map((challenge) => ({
        caller,
        game: gameId,
        challenge,
        earned: earnedPoints(challenge, progress),
        withinReach: challenge.withinReach(box),
        boxes:
          challenge.grid?.boxes.map((each) => ({ ...each, earned: isEarned(progress, challenge.id, each.id) })) ?? [],
      }));
  }
}

@Resolver(() => ChallengeProgressModel)
export class ProgressResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly challenges: ChallengeLookup,
  ) {}

  @ResolveField(() => ScoreModel, {
    nullable: true,
    description: 'The nearest that the squad has come, as of now: the score of `bestAttempt`.',
  })
  async best(progress: ProgressWithCaller): Promise<ScoreModel | null | undefined> {
    return (await this.bestAttempt(progress))?.score;
  }

  @ResolveField(() => AttemptModel, {
    nullable: true,
    description: 'The game that came nearest, as of now. Boxes that are still open come first.',
  })
  async bestAttempt({ caller, game, challenge }: ProgressWithCaller): Promise<AttemptWithCaller | undefined> {
    const attempt = await this.queries.execute(new GetBestAttempt(caller, game, challengeOf(game, challenge.id)));
    return attempt && { ...attempt, game, caller };
  }

  @ResolveField(() => VerdictChangeConnection, { description: 'How its verdicts changed in all games, newest first.' })
  history(
    @Parent() { caller, game, challenge }: ProgressWithCaller,
    @Args() args: HistoryArgs,
  ): Promise<Connection<VerdictChangeModel>> {
    const filter = { game, challenge: challenge.id, box: args.box ?? null, played: null };
    return this.challenges.history(caller, filter, args);
  }

  @ResolveField(() => [AuditModel], { description: 'As they are now. Those that count come first, oldest first.' })
  async audits(
    @Parent() { caller, game, challenge }: ProgressWithCaller,
    @Args() { first, skip, box }: AuditsArgs,
  ): Promise<AuditWithCaller[]> {
    const filter = { game, challenge: challenge.id, box: box ?? null, first: first ?? DEFAULT_PAGE, skip: skip ?? 0 };
    const audits = await this.queries.execute(new ListAudits(caller, filter));
    return audits.map((audit) => ({ ...audit, game, caller }));
  }
}
