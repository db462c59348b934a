import {
  earnedRanks,
  play,
  type SquadContext,
  type Game,
  type GameAction,
  type AcceptedAction,
  type Random,
  type Refused,
} from '@debrief/game';
import { Failure } from '@debrief/journal';
import { SquadContextLoader } from '@debrief/squads';
import { Injectable } from '@nestjs/common';
import type { Campaign } from '../campaign';
import { say } from '../locales/say';
import { unlessPaper } from '../paper/unless-paper';
import { StateLoader } from '../state/state-loader';

/** Asks a game's rules what an action would do at a campaign's head. */
@Injectable()
export class Referee {
  constructor(
    private readonly context: SquadContextLoader,
    private readonly states: StateLoader,
  ) {}

  /** A fork plays with the squad's rewards, and earns none. */
  contextOf(campaign: Campaign, game: Game): SquadContext & { readonly edition: number } {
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
  ): (AcceptedAction & { readonly edition: number }) | Refused {
    const context = this.contextOf(campaign, game);
    const before = this.states.at(campaign, campaign.head);
    const played = play(game, before, action, { member, random, ...context }, campaign.moments + 1);
    return 'refusal' in played ? played : { edition: context.edition, ...played };
  }
}
