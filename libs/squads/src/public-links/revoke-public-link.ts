import { Failure } from '@debrief/journal';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { say } from '../locales/say';
import { SquadWriter, type SquadRequest } from '../squad-writer';
import { PublicLinks } from './public-links';

/** Any player may, since a link can show the name of one who did not make it. */
export class RevokePublicLink extends Command<void> {
  constructor(
    readonly request: SquadRequest,
    readonly link: string,
  ) {
    super();
  }
}

@CommandHandler(RevokePublicLink)
export class RevokePublicLinkHandler implements ICommandHandler<RevokePublicLink> {
  constructor(
    private readonly writer: SquadWriter,
    private readonly links: PublicLinks,
  ) {}

  async execute({ request, link }: RevokePublicLink): Promise<void> {
    await this.writer.write(request, 'player', { revokePublicLink: link }, (squad) => {
      if (this.links.of(squad.id).some(({ id }) => id === link)) return { type: 'PublicLinkRevoked', link };
      throw new Failure('NOT_FOUND', say('public-link.not-open'));
    });
  }
}
