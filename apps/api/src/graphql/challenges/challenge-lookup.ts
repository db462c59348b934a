import type { Campaign } from '@debrief/campaigns';
import { Games, isEarned, type Challenge, type GameId, type Prospect } from '@debrief/game';
import { GetContext } from '@debrief/squads';
import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { Seen } from '../authentication';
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

  async prospects(of: Seen<Pick<Campaign, 'game'>>, prospects: readonly Prospect[]): Promise<ProspectModel[]> {
    const { caller, game } = of;
    const { progress } = await this.queries.execute(new GetContext(caller, caller.squad, this.games.get(game)));
    return prospects.map(({ challenge: id, claimedAt, intended, ...prospect }) => {
      const challenge = this.challenge(game, id);
      const earned = isEarned(progress, id, prospect.box);
      return { ...prospect, challenge, claimed: claimedAt !== null, earned, suggested: intended };
    });
  }
}
