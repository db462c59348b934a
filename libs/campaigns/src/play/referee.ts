import { play, type Game, type Played, type Random, type Refused } from '@debrief/game';
import { Failure } from '@debrief/journal';
import { SquadContext } from '@debrief/squads';
import { Injectable } from '@nestjs/common';
import type { Campaign } from '../campaign';
import { say } from '../locales/say';
import { Tables } from '../state/tables';

/** Asks a game's rules what an action would do at a campaign's head. */
@Injectable()
export class Referee {
  constructor(
    private readonly context: SquadContext,
    private readonly tables: Tables,
  ) {}

  judge(campaign: Campaign, game: Game, action: object, member: string, random: Random): Played | Refused {
    if (campaign.game !== game.id) throw new Failure('BAD_USER_INPUT', say('campaign.other-game', { game: game.name }));
    const context = this.context.of(campaign.squad, game);
    return play(
      game,
      this.tables.at(campaign, campaign.head),
      action,
      { ...context, member, random },
      campaign.moments + 1,
    );
  }
}
