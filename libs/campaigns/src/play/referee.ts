import {
  earnedRanks,
  play,
  type Context,
  type Game,
  type GameAction,
  type Played,
  type Random,
  type Refused,
} from '@debrief/game';
import { Failure } from '@debrief/journal';
import { SquadContext } from '@debrief/squads';
import { Injectable } from '@nestjs/common';
import type { Campaign } from '../campaign';
import { say } from '../locales/say';
import { unlessPaper } from '../paper/unless-paper';
import { Tables } from '../state/tables';

/** Asks a game's rules what an action would do at a campaign's head. */
@Injectable()
export class Referee {
  constructor(
    private readonly context: SquadContext,
    private readonly tables: Tables,
  ) {}

  /** A fork plays with the squad's rewards, and earns none. */
  contextOf(campaign: Campaign, game: Game): Context & { readonly edition: number } {
    if (campaign.game !== game.id) throw new Failure('BAD_USER_INPUT', say('campaign.other-game', { game: game.name }));
    const context = this.context.of(unlessPaper(campaign).squad, game);
    return campaign.source ? { ...context, rewards: earnedRanks(game, context) } : context;
  }

  judge(
    campaign: Campaign,
    game: Game,
    action: GameAction,
    member: string,
    random: Random,
  ): (Played & { readonly edition: number }) | Refused {
    const context = this.contextOf(campaign, game);
    const before = this.tables.at(campaign, campaign.head);
    const played = play(game, before, action, { member, random, ...context }, campaign.moments + 1);
    return 'refusal' in played ? played : { edition: context.edition, ...played };
  }
}
