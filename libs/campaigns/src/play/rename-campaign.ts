import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { requireNotPaperSheet, type Campaign } from '../campaign';
import { CampaignWriter, type CampaignRequest } from '../writing/campaign-writer';

export class RenameCampaign extends Command<Campaign> {
  constructor(
    readonly request: CampaignRequest,
    readonly name: string,
  ) {
    super();
  }
}

@CommandHandler(RenameCampaign)
export class RenameCampaignHandler implements ICommandHandler<RenameCampaign> {
  constructor(private readonly writer: CampaignWriter) {}

  execute({ request, name }: RenameCampaign): Promise<Campaign> {
    return this.writer.write(request, { rename: name }, (campaign) => {
      const { head, archived } = requireNotPaperSheet(campaign);
      return { type: 'CampaignRenamed', name, head, archived };
    });
  }
}
