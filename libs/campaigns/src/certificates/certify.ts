import { fingerprintOf, issueCertificate, type Subject } from '@debrief/certificates';
import { earnedRanks, Games, rewardsOf, type Game } from '@debrief/game';
import { Failure } from '@debrief/journal';
import {
  Access,
  CompletionsProjection,
  SquadContextLoader,
  SquadsProjection,
  type Caller,
  type EarnedChallenge,
} from '@debrief/squads';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { say } from '../locales/say';
import { CampaignRows } from '../projections/campaign-rows';
import { RecordedActionLoader, type LoadedAction } from '../projections/recorded-action-loader';
import { CampaignReader } from '../queries/campaign-reader';
import { runInSlices } from '../run-in-slices';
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
    private readonly games: Games,
    private readonly squads: SquadsProjection,
    private readonly context: SquadContextLoader,
    private readonly completions: CompletionsProjection,
    private readonly campaigns: CampaignRows,
    private readonly reader: CampaignReader,
    private readonly recordedActions: RecordedActionLoader,
    private readonly signingKeys: SigningKeys,
  ) {}

  async execute({ caller, squadId, subject }: Certify): Promise<CertificateFile> {
    this.access.require(caller, squadId, 'viewer');
    const game = this.gameOf(subject);
    // Throws unless it is earned, so that a refused request creates no key.
    this.earnedChallenges(squadId, game, subject);
    const key = await this.signingKeys.key();

    // Read again, and all in one go, as people may have played meanwhile.
    const earnedChallenges = this.earnedChallenges(squadId, game, subject);
    const { name, provenOnly } = this.squads.get(squadId);
    const context = this.context.of(squadId, game);
    const campaigns = [...new Set(earnedChallenges.map(({ campaignId }) => campaignId))].map((id) =>
      this.campaigns.get(id),
    );
    // What is lost of a damaged campaign may have undone a win.
    for (const { id } of campaigns) this.reader.requireUndamaged(squadId, id);
    const rewards = earnedRanks(game, context);
    // A moment never changes, so the lines that end at those heads can be read at leisure.
    const lines = new Map<string, LoadedAction[]>();
    for (const campaign of campaigns)
      lines.set(campaign.id, await runInSlices(this.recordedActions.line(campaign, campaign.head)));
    const grounds = {
      issuedAt: new Date().toISOString(),
      squad: name,
      provenOnly,
      rewards,
      subject,
      verdicts: earnedChallenges.map(({ campaignId: campaign, span, challenge, box, verdict }) => ({
        campaign,
        span,
        challenge,
        box,
        verdict,
      })),
      edition: context.edition,
      lines,
      boxAt: this.recordedActions.boxes({ squad: squadId, game: game.id }),
    };
    const what =
      subject.kind === 'medal'
        ? ['medal', subject.rank]
        : [subject.challenge.split('.').at(-1), subject.box ?? []].flat();
    return {
      fileName: `debrief-${what.join('-')}.certificate.json`,
      text: await runInSlices(issueCertificate(game, grounds, key)),
      fingerprint: fingerprintOf(key.publicKey),
    };
  }

  private gameOf(subject: Subject): Game {
    const game = this.games.all.find(({ rewards, challenges }) =>
      subject.kind === 'medal' ? rewards : challenges.some(({ id }) => id === subject.challenge),
    );
    if (!game) throw new Failure('NOT_FOUND', say('certificate.unknown'));
    return game;
  }

  /** The challenges that earn the subject. A medal depends on all the squad's points. */
  private earnedChallenges(squad: string, game: Game, subject: Subject): EarnedChallenge[] {
    const context = this.context.of(squad, game);
    const all = this.completions.earnedChallenges(squad, game.id, !!context.provenOnly);
    if (subject.kind === 'medal') {
      const medal = rewardsOf(game, context).find(({ rank }) => rank === subject.rank);
      if (!medal) throw new Failure('NOT_FOUND', say('certificate.unknown'));
      if (medal.earned) return all;
    } else {
      const own = all.filter(({ challenge, box }) => challenge === subject.challenge && box === (subject.box ?? box));
      if (own.length) return own;
    }
    throw new Failure('CONFLICT', say('certificate.not-earned'));
  }
}
