import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { requireNotDiscarded, type Campaign } from '../campaign';
import { CampaignWriter, type CampaignRequest } from '../writing/campaign-writer';

export class ArchiveCampaign extends Command<Campaign> {
  constructor(
    readonly request: CampaignRequest,
    readonly archived: boolean,
  ) {
    super();
  }
}

@CommandHandler(ArchiveCampaign)
export class ArchiveCampaignHandler implements ICommandHandler<ArchiveCampaign> {
  constructor(private readonly writer: CampaignWriter) {}

  execute({ request, archived }: ArchiveCampaign): Promise<Campaign> {
    const type = archived ? 'CampaignArchived' : 'CampaignRestored';
    return this.writer.write(request, { archived }, (campaign) => {
      const { head } = requireNotDiscarded(campaign);
      return { type, head };
    });
  }
}
