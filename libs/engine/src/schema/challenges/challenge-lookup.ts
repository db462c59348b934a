import type { Campaign } from '@debrief/campaigns';
import { isEarned, type Challenge, type GameId, type Prospect, type VerdictChange } from '@debrief/game';
import { GetSquadContext, ListVerdictChanges, type Caller, type ChangeFilter } from '@debrief/squads';
import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { games } from '../../games';
import type { WithCaller } from '../../graphql/authentication';
import { connection, type Connection, type PageArgs } from '../../graphql/connection';
import type { VerdictChangeModel, VerdictDifferenceModel } from '../history/history.model';
import type { ProspectModel } from './challenge.model';

export function challengeOf(game: GameId, id: string): Challenge {
  const challenge = games.get(game).challenges.find((each) => each.id === id);
  if (!challenge) throw new Error(`${game} has no challenge ${id}.`);
  return challenge;
}

/** Puts each challenge in the place of its id. */
export function withChallenges(game: GameId, changes: readonly VerdictChange[]): VerdictDifferenceModel[] {
  return changes.map((change) => ({ ...change, challenge: challengeOf(game, change.challenge) }));
}

@Injectable()
export class ChallengeLookup {
  constructor(private readonly queries: QueryBus) {}

  history(caller: Caller, filter: ChangeFilter, args: PageArgs): Promise<Connection<VerdictChangeModel>> {
    return connection(
      args,
      (page) => this.queries.execute(new ListVerdictChanges(caller, filter, page)),
      (change) => ({ ...change, caller, challenge: challengeOf(filter.game, filter.challenge) }),
    );
  }

  async prospects(of: WithCaller<Pick<Campaign, 'game'>>, prospects: readonly Prospect[]): Promise<ProspectModel[]> {
    const { caller, game } = of;
    const { progress } = await this.queries.execute(new GetSquadContext(caller, caller.squad, games.get(game)));
    return prospects.map(
      ({ challenge, box, standing, reason, lostAt, lostInPlay, score, conditions, claimedAt, intended }) => ({
        box,
        standing,
        reason,
        lostAt,
        lostInPlay,
        score,
        conditions,
        challenge: challengeOf(game, challenge),
        claimed: claimedAt !== null,
        earned: isEarned(progress, challenge, box),
        suggested: intended,
      }),
    );
  }
}
