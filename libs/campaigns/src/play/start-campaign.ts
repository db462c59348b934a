import { drawRecorder, initialFoldedState, play, type Game, type GameTypes } from '@debrief/game';
import { unlessRefused } from '@debrief/journal';
import { Access, idGenerator, SquadContextLoader, type Sender } from '@debrief/squads';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Campaign, CampaignEvent } from '../campaign';
import { CampaignWriter } from '../writing/campaign-writer';
import { newSeed } from './seed';
import { Seeds } from './seeds';

export interface StartRequest extends Sender {
  readonly squadId: string;
  readonly name?: string | null;
}

export class StartCampaign<T extends GameTypes = GameTypes> extends Command<Campaign> {
  constructor(
    readonly request: StartRequest,
    readonly game: Game<T>,
    readonly setUp: T['action'],
  ) {
    super();
  }
}

@CommandHandler(StartCampaign)
export class StartCampaignHandler implements ICommandHandler<StartCampaign> {
  constructor(
    private readonly access: Access,
    private readonly writer: CampaignWriter,
    private readonly context: SquadContextLoader,
    private readonly seeds: Seeds,
  ) {}

  async execute({ request, game, setUp: action }: StartCampaign): Promise<Campaign> {
    const { caller, squadId: squad, name = null, commandId } = request;
    this.access.require(caller, squad, 'player');
    const id = idGenerator(commandId, caller.member).id('campaign');
    const seed = newSeed();
    const decide = (): CampaignEvent => {
      const context = this.context.of(squad, game);
      const { random, drawn: draws } = drawRecorder(this.seeds.randomFrom(seed));
      const { events } = unlessRefused(
        play(game, initialFoldedState(game), action, { ...context, random, member: caller.member }, 1),
      );
      const root = { number: 1, parent: null, depth: 1, edition: context.edition, ...(draws.length > 0 && { draws }) };
      return { type: 'CampaignStarted', squad, game: game.id, name, ...root, rules: game.rulesVersion, action, events };
    };
    return this.writer.append({ caller, commandId, id, game, seed, request: [game.id, name, action], decide });
  }
}
