import type { Subject } from '@debrief/certificates';
import { Failure } from '@debrief/journal';
import {
  hashSecret,
  Host,
  idGenerator,
  PublicLinks,
  SquadWriter,
  type PublicLink,
  type SquadRequest,
} from '@debrief/squads';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { say } from '../locales/say';
import { CampaignReader } from '../queries/campaign-reader';
import { FeatFinder } from './feat-finder';

const MOST_LINKS = 200;
/** Nearly 130 random bits. */
const CODE_LENGTH = 22;

export class ShareFeat extends Command<PublicLink> {
  constructor(
    readonly request: SquadRequest,
    readonly subject: Subject,
    readonly choices: Pick<PublicLink, 'showsSquad' | 'showsPeople' | 'language'>,
  ) {
    super();
  }
}

@CommandHandler(ShareFeat)
export class ShareFeatHandler implements ICommandHandler<ShareFeat> {
  constructor(
    private readonly host: Host,
    private readonly writer: SquadWriter,
    private readonly reader: CampaignReader,
    private readonly links: PublicLinks,
    private readonly feats: FeatFinder,
  ) {}

  async execute({ request, subject, choices }: ShareFeat): Promise<PublicLink> {
    const { caller, squadId, commandId } = request;
    const ids = idGenerator(commandId, caller.token);
    const asked = { share: [subject, choices.showsSquad, choices.showsPeople] };
    const { body } = await this.writer.write(request, 'player', asked, (_, now) => {
      if (this.host.kind !== 'server') throw new Failure('FORBIDDEN', say('public-link.needs-server'));
      if (subject.kind === 'game') this.reader.open(caller, subject.campaign);
      const shared = this.feats.toShared(this.feats.find(squadId, subject).claim.subject);
      if (this.links.of(squadId).length >= MOST_LINKS)
        throw new Failure('LIMIT_EXCEEDED', say('public-link.too-many', { most: MOST_LINKS }));
      // A forum would take a dash or an underscore at the end of an address for punctuation.
      const code = ids.secret('public link').slice(0, CODE_LENGTH).replace(/[-_]/g, 'x');
      const link = { id: ids.id('public link'), code, subject: shared, ...choices, madeAt: now.toISOString() };
      return { type: 'PublicLinkMade', link, linkHash: hashSecret(code) };
    });
    if (body.type !== 'PublicLinkMade') throw new Error(`A public link was stored as ${body.type}.`);
    return body.link;
  }
}
