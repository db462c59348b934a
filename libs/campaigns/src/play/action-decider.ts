import {
  earnedRanks,
  play,
  type AcceptedAction,
  type Game,
  type GameAction,
  type Random,
  type Refused,
  type SquadContext,
} from '@debrief/game';
import { Failure } from '@debrief/journal';
import { SquadContextLoader } from '@debrief/squads';
import { Injectable } from '@nestjs/common';
import { requireNotPaperSheet, type Campaign } from '../campaign';
import { say } from '../locales/say';
import { StateLoader } from '../projections/state-loader';

/** Asks a game's rules what an action would do at a campaign's head. */
@Injectable()
export class ActionDecider {
  constructor(
    private readonly context: SquadContextLoader,
    private readonly states: StateLoader,
  ) {}

  /** A fork plays with the squad's rewards, and earns none. */
  contextOf(campaign: Campaign, game: Game): SquadContext & { readonly edition: number } {
    if (campaign.game !== game.id) throw new Failure('BAD_USER_INPUT', say('campaign.other-game', { game: game.name }));
    const context = this.context.of(requireNotPaperSheet(campaign).squad, game);
    return campaign.source ? { ...context, rewards: earnedRanks(game, context) } : context;
  }

  decide(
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
