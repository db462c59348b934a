import type { Campaign } from '@debrief/campaigns';
import { Games, isEarned, type Challenge, type GameId, type Prospect, type VerdictChange } from '@debrief/game';
import { GetSquadContext, ListVerdictChanges, type Caller, type ChangeFilter } from '@debrief/squads';
import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { WithCaller } from '../../graphql/authentication';
import { connection, type Connection, type PageArgs } from '../../graphql/connection';
import type { VerdictChangeModel } from '../history/history.model';
import type { ProspectModel } from './challenge.model';

@Injectable()
export class ChallengeLookup {
  constructor(
    private readonly queries: QueryBus,
    private readonly games: Games,
  ) {}

  challenge(game: GameId, id: string): Challenge {
    const challenge = this.games.get(game).challenges.find((each) => each.id === id);
    if (!challenge) throw new Error(`${game} has no challenge ${id}.`);
    return challenge;
  }

  /** Puts each challenge in the place of its id. */
  withChallenges(
    game: GameId,
    changes: readonly VerdictChange[],
  ): (Omit<VerdictChange, 'challenge'> & { challenge: Challenge })[] {
    return changes.map((change) => ({ ...change, challenge: this.challenge(game, change.challenge) }));
  }

  history(caller: Caller, filter: ChangeFilter, args: PageArgs): Promise<Connection<VerdictChangeModel>> {
    return connection(
      args,
      (page) => this.queries.execute(new ListVerdictChanges(caller, filter, page)),
      (change) => ({ ...change, caller, challenge: this.challenge(filter.game, filter.challenge) }),
    );
  }

  async prospects(of: WithCaller<Pick<Campaign, 'game'>>, prospects: readonly Prospect[]): Promise<ProspectModel[]> {
    const { caller, game } = of;
    const { progress } = await this.queries.execute(new GetSquadContext(caller, caller.squad, this.games.get(game)));
    return prospects.map(({ challenge: id, claimedAt, intended, ...prospect }) => {
      const challenge = this.challenge(game, id);
      const earned = isEarned(progress, id, prospect.box);
      return { ...prospect, challenge, claimed: claimedAt !== null, earned, suggested: intended };
    });
  }
}
