import type { Game, GameTypes } from '@debrief/game';
import { unlessRefused } from '@debrief/journal';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Campaign } from '../campaign';
import { CampaignWriter, unlessArchived, type CampaignRequest } from '../campaign-writer';
import { CampaignRows } from '../state/campaign-rows';
import { MomentRows } from '../state/moment-rows';
import { Referee } from './referee';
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
    private readonly referee: Referee,
    private readonly campaigns: CampaignRows,
    private readonly moments: MomentRows,
  ) {}

  execute({ request, game, action }: PlayAction): Promise<Campaign> {
    return this.writer.write(request, { play: action }, (campaign) => {
      const random = seeded(this.campaigns.seed(campaign.id));
      const { events } = unlessRefused(
        this.referee.judge(unlessArchived(campaign), game, action, request.caller.member, random),
      );
      const { head } = this.moments.tree(campaign);
      const place = { number: campaign.moments + 1, parent: head.number, depth: head.depth + 1 };
      return { type: 'MomentPlayed', ...place, rules: game.rulesVersion, action, events };
    });
  }
}
