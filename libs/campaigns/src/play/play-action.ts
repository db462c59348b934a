import { drawRecorder, reshuffled, takenBackRemarks, type Game, type GameTypes } from '@debrief/game';
import { unlessRefused } from '@debrief/journal';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { requireNotArchived, type Campaign } from '../campaign';
import { MomentRows } from '../projections/moment-rows';
import { StateLoader } from '../projections/state-loader';
import { CampaignWriter, type CampaignRequest } from '../writing/campaign-writer';
import { ActionDecider } from './action-decider';
import { Seeds } from './seeds';

export class PlayAction<T extends GameTypes = GameTypes> extends Command<Campaign> {
  constructor(
    readonly request: CampaignRequest,
    readonly game: Game<T>,
    readonly action: T['action'],
  ) {
    super();
  }
}

@CommandHandler(PlayAction)
export class PlayActionHandler implements ICommandHandler<PlayAction> {
  constructor(
    private readonly writer: CampaignWriter,
    private readonly decider: ActionDecider,
    private readonly seeds: Seeds,
    private readonly moments: MomentRows,
    private readonly states: StateLoader,
  ) {}

  execute({ request, game, action }: PlayAction): Promise<Campaign> {
    return this.writer.write(request, { play: action }, (campaign) => {
      const fresh = this.seeds.randomOf(campaign);
      const before = this.states.at(campaign, campaign.head);
      const { random, drawn: draws } = drawRecorder(reshuffled(fresh, before.challengeState.reshuffles));
      const { events, edition } = unlessRefused(
        this.decider.decide(requireNotArchived(campaign), game, action, request.caller.member, random),
      );
      this.seeds.requireKnownCards(events);

      const remarks = takenBackRemarks(game, before, events, campaign.revealed);
      return {
        type: 'MomentPlayed',
        ...this.moments.nextPlace(campaign),
        rules: game.rulesVersion,
        edition,
        action,
        events,
        draws: draws.length ? draws : undefined,
        remarks: remarks.length ? remarks : undefined,
      };
    });
  }
}
