import { drawRecorder, reshuffled, takenBackRemarks, type Game, type GameTypes, type Random } from '@debrief/game';
import { unlessRefused } from '@debrief/journal';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { requireNotArchived, type Campaign } from '../campaign';
import { CampaignRows } from '../projections/campaign-rows';
import { MomentRows } from '../projections/moment-rows';
import { StateLoader } from '../projections/state-loader';
import { CampaignWriter, type CampaignRequest } from '../writing/campaign-writer';
import { ActionDecider } from './action-decider';
import { seeded } from './seed';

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
    private readonly campaigns: CampaignRows,
    private readonly moments: MomentRows,
    private readonly states: StateLoader,
  ) {}

  execute({ request, game, action }: PlayAction): Promise<Campaign> {
    return this.writer.write(request, { play: action }, (campaign) => {
      const fresh: Random = (label, pile) => seeded(this.campaigns.seed(campaign.id))(label, pile);
      const before = this.states.at(campaign, campaign.head);
      const { random, drawn: draws } = drawRecorder(reshuffled(fresh, before.challengeState.reshuffles));
      const { events, edition } = unlessRefused(
        this.decider.decide(requireNotArchived(campaign), game, action, request.caller.member, random),
      );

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
