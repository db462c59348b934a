import { copyLineForFork, Games, type PausableWork } from '@debrief/game';
import { Failure } from '@debrief/journal';
import { mint, type Sender } from '@debrief/squads';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { campaignStream, outcomeOf, type Campaign, type Copy } from '../campaign';
import { say } from '../locales/say';
import { CampaignReader } from '../queries/campaign-reader';
import { unlessPaper } from '../paper/unless-paper';
import { newSeed, seeded } from '../play/seed';
import { conceal } from '../secrets';
import { CampaignRows } from '../state/campaign-rows';
import { MomentRows } from '../state/moment-rows';
import { StateLoader } from '../state/state-loader';
import { GraftWriter, type Grafting } from './graft-writer';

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

/** The copy holds neither secrets nor actions, so nothing played in it can tell of the original. */
@CommandHandler(ForkCampaign)
export class ForkCampaignHandler implements ICommandHandler<ForkCampaign> {
  constructor(
    private readonly reader: CampaignReader,
    private readonly games: Games,
    private readonly grafts: GraftWriter,
    private readonly campaigns: CampaignRows,
    private readonly moments: MomentRows,
    private readonly states: StateLoader,
  ) {}

  async execute({
    request: { caller, campaignId, at = null, name = null, commandId },
  }: ForkCampaign): Promise<Campaign> {
    const { squad, game } = this.reader.open(caller, campaignId, 'player');
    const id = mint(commandId, caller.member).id('campaign');
    const seed = newSeed();
    const { body, version } = await this.grafts.commit({
      kind: campaignStream,
      id,
      squad,
      by: caller.member,
      commandId,
      request: { fork: [campaignId, at, name] },
      conceal: (event) => conceal(this.games.get(game), event, event.type === 'CampaignForked' ? seed : undefined),
      decide: (now) => {
        const original = unlessPaper(this.campaigns.get(campaignId));
        return this.copy(original, at ?? original.head, name, seed, { by: caller.member, at: now.toISOString() });
      },
    });
    return { ...this.campaigns.get(id), ...outcomeOf(body, version) };
  }

  private *copy(
    original: Campaign,
    end: number,
    name: string | null,
    seed: string,
    made: Pick<Copy, 'by' | 'at'>,
  ): PausableWork<Grafting> {
    const game = this.games.get(original.game);
    // A fork's copied moments have no hidden cards to count and deal again.
    if (game.secrets && this.moments.header(original.id, end).depth < original.floor)
      throw new Failure('BAD_USER_INPUT', say('timeline.before-fork'));
    const line = yield* this.moments.line(original.id, end);
    const { copies, dealt } = yield* copyLineForFork(game, line, this.states.at(original, end).state, seeded(seed));
    const told = copies
      .filter(({ events }) => events.length)
      .map(({ events, by, at }) => ({ events, by: by ?? '', at }));
    const moments = [...told, { events: dealt, ...made }].map((moment, index) => ({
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
