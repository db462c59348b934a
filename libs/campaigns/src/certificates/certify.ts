import { fingerprintOf, issueCertificate, type Subject } from '@debrief/certificates';
import { Access, type Caller } from '@debrief/squads';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { CampaignReader } from '../queries/campaign-reader';
import { runInSlices } from '../run-in-slices';
import { FeatFinder } from './feat-finder';
import { SigningKeys } from './signing-keys';

export interface CertificateFile {
  readonly fileName: string;
  readonly text: string;
  readonly fingerprint: string;
}

/** A command, not a query, because the first certificate creates the server's signing key. */
export class Certify extends Command<CertificateFile> {
  constructor(
    readonly caller: Caller,
    readonly squadId: string,
    readonly subject: Subject,
  ) {
    super();
  }
}

@CommandHandler(Certify)
export class CertifyHandler implements ICommandHandler<Certify> {
  constructor(
    private readonly access: Access,
    private readonly reader: CampaignReader,
    private readonly feats: FeatFinder,
    private readonly signingKeys: SigningKeys,
  ) {}

  async execute({ caller, squadId, subject }: Certify): Promise<CertificateFile> {
    this.access.require(caller, squadId, 'viewer');
    if (subject.kind === 'game') this.reader.open(caller, subject.campaign);
    // Throws unless it is earned, so that a refused request creates no key.
    this.feats.find(squadId, subject);
    const key = await this.signingKeys.key();
    // Found again, as people may have played meanwhile.
    const found = this.feats.find(squadId, subject);
    return {
      fileName: `debrief-${wordsOf(found.claim.subject).join('-')}.certificate.json`,
      text: await runInSlices(issueCertificate(found.game, await this.feats.groundsOf(found), key)),
      fingerprint: fingerprintOf(key.publicKey),
    };
  }
}

function wordsOf(subject: Subject): unknown[] {
  if (subject.kind === 'medal') return ['medal', subject.rank];
  if (subject.kind === 'game') return ['game', subject.campaign.slice(0, 6), subject.span ?? []].flat();
  return [subject.challenge.split('.').at(-1), subject.box ?? []].flat();
}
