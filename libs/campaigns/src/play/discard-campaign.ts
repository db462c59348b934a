import { auditedSpans, auditsOf, Games, replaceAudits } from '@debrief/game';
import { SquadContextLoader, type Caller } from '@debrief/squads';
import { Command, CommandHandler, Query, QueryHandler, type ICommandHandler, type IQueryHandler } from '@nestjs/cqrs';
import { countsForSquad, requireNotPaperSheet, type Campaign } from '../campaign';
import { progressChanges, type ProgressChanges } from '../progress-changes';
import { StateLoader } from '../projections/state-loader';
import { CampaignReader } from '../queries/campaign-reader';
import { CampaignWriter, type CampaignRequest } from '../writing/campaign-writer';

export class DiscardCampaign extends Command<Campaign> {
  constructor(
    readonly request: CampaignRequest,
    readonly discarded: boolean,
  ) {
    super();
  }
}

@CommandHandler(DiscardCampaign)
export class DiscardCampaignHandler implements ICommandHandler<DiscardCampaign> {
  constructor(private readonly writer: CampaignWriter) {}

  execute({ request, discarded }: DiscardCampaign): Promise<Campaign> {
    return this.writer.write(request, { discarded }, (campaign) => {
      const { head, wasArchived } = requireNotPaperSheet(campaign);
      return { type: discarded ? 'CampaignDiscarded' : 'CampaignReinstated', head, archived: discarded || wasArchived };
    });
  }
}

/** What the squad would lose, or get back. What another game has earned too is not lost. */
export class PreviewDiscard extends Query<ProgressChanges> {
  constructor(
    readonly caller: Caller,
    readonly campaignId: string,
    readonly discarded: boolean,
  ) {
    super();
  }
}

@QueryHandler(PreviewDiscard)
export class PreviewDiscardHandler implements IQueryHandler<PreviewDiscard> {
  constructor(
    private readonly reader: CampaignReader,
    private readonly games: Games,
    private readonly states: StateLoader,
    private readonly context: SquadContextLoader,
  ) {}

  async execute({ caller, campaignId, discarded }: PreviewDiscard): Promise<ProgressChanges> {
    const campaign = requireNotPaperSheet(this.reader.open(caller, campaignId));
    const [game, folded] = [this.games.get(campaign.game), this.states.at(campaign, campaign.head)];
    const audits = auditedSpans(folded).flatMap((span) => auditsOf(game, folded, span));
    const [removed, added] = [countsForSquad(campaign), countsForSquad({ ...campaign, discarded })];
    const before = this.context.of(campaign.squad, game);
    const progress = replaceAudits(before.progress, removed ? audits : [], added ? audits : [], before.provenOnly);
    return progressChanges(game, { before, after: { ...before, progress } });
  }
}
