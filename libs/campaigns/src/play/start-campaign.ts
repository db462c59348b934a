import { drawRecorder, initialFoldedState, play, type Game, type GameTypes } from '@debrief/game';
import { Journal, unlessRefused } from '@debrief/journal';
import { Access, mint, SquadContextLoader, type Sender } from '@debrief/squads';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { campaignStream, outcomeOf, type Campaign, type CampaignEvent } from '../campaign';
import { conceal } from '../secrets';
import { CampaignRows } from '../state/campaign-rows';
import { newSeed, seeded } from './seed';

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
    private readonly journal: Journal,
    private readonly context: SquadContextLoader,
    private readonly campaigns: CampaignRows,
  ) {}

  async execute({ request, game, setUp: action }: StartCampaign): Promise<Campaign> {
    const { caller, squadId: squad, name = null, commandId } = request;
    this.access.require(caller, squad, 'player');
    const id = mint(commandId, caller.member).id('campaign');
    const seed = newSeed();
    const decide = (): CampaignEvent => {
      const context = this.context.of(squad, game);
      const { random, drawn: draws } = drawRecorder(seeded(seed));
      const { events } = unlessRefused(
        play(game, initialFoldedState(game), action, { ...context, random, member: caller.member }, 1),
      );
      const root = { number: 1, parent: null, depth: 1, edition: context.edition, ...(draws.length > 0 && { draws }) };
      return { type: 'CampaignStarted', squad, game: game.id, name, ...root, rules: game.rulesVersion, action, events };
    };
    const commit = {
      kind: campaignStream,
      id,
      squad,
      by: caller.member,
      commandId,
      request: [game.id, name, action],
      decide,
      conceal: (body: CampaignEvent) => conceal(game, body, seed),
    };
    const { body, version } = await this.journal.commit(commit);
    return { ...this.campaigns.get(id), ...outcomeOf(body, version) };
  }
}
