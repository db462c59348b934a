import { copyLineForFork, Games, type PausableWork } from '@debrief/game';
import { Failure } from '@debrief/journal';
import { idGenerator, type Sender } from '@debrief/squads';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { requireNotPaperSheet, type Campaign, type CopiedMoment } from '../campaign';
import { say } from '../locales/say';
import { newSeed, seeded } from '../play/seed';
import { CampaignRows } from '../projections/campaign-rows';
import { MomentRows } from '../projections/moment-rows';
import { StateLoader } from '../projections/state-loader';
import { CampaignReader } from '../queries/campaign-reader';
import type { BatchEvent } from '../writing/batch-appender';
import { CampaignWriter } from '../writing/campaign-writer';

export interface ForkRequest extends Sender {
  readonly campaignId: string;
  /** Without it, the head. */
  readonly at?: number | null;
  readonly name?: string | null;
}

export class ForkCampaign extends Command<Campaign> {
  constructor(readonly request: ForkRequest) {
    super();
  }
}

/** The copy holds neither secrets nor actions, so nothing played in it can reveal the original's hidden cards. */
@CommandHandler(ForkCampaign)
export class ForkCampaignHandler implements ICommandHandler<ForkCampaign> {
  constructor(
    private readonly reader: CampaignReader,
    private readonly games: Games,
    private readonly writer: CampaignWriter,
    private readonly campaigns: CampaignRows,
    private readonly moments: MomentRows,
    private readonly states: StateLoader,
  ) {}

  async execute({
    request: { caller, campaignId, at = null, name = null, commandId },
  }: ForkCampaign): Promise<Campaign> {
    const { game } = this.reader.open(caller, campaignId, 'player');
    const id = idGenerator(commandId, caller.member).id('campaign');
    const seed = newSeed();
    return this.writer.appendBatch({
      caller,
      commandId,
      id,
      game: this.games.get(game),
      seed,
      request: { fork: [campaignId, at, name] },
      decide: (now) => {
        const original = requireNotPaperSheet(this.campaigns.get(campaignId));
        return this.copy(original, at ?? original.head, name, seed, { by: caller.member, at: now.toISOString() });
      },
    });
  }

  private *copy(
    original: Campaign,
    end: number,
    name: string | null,
    seed: string,
    made: Pick<CopiedMoment, 'by' | 'at'>,
  ): PausableWork<BatchEvent> {
    const game = this.games.get(original.game);
    // A fork's copied moments have no hidden cards to count and deal again.
    if (game.secrets && this.moments.header(original.id, end).depth < original.forkDepth)
      throw new Failure('BAD_USER_INPUT', say('timeline.before-fork'));
    const line = yield* this.moments.line(original.id, end);
    const { copies, dealt } = yield* copyLineForFork(game, line, this.states.at(original, end).state, seeded(seed));
    const publicMoments = copies
      .filter(({ events }) => events.length)
      .map(({ events, by, at }) => ({ events, by: by ?? '', at }));
    const moments = [...publicMoments, { events: dealt, ...made }].map((moment, index) => ({
      ...moment,
      number: index + 1,
      parent: index || null,
      depth: index + 1,
      rules: game.rulesVersion,
      action: null,
    }));
    const start = { squad: original.squad, game: game.id, name: name ?? original.name };
    return { type: 'CampaignForked', ...start, source: { campaign: original.id, moment: end }, drafts: 0, moments };
  }
}
