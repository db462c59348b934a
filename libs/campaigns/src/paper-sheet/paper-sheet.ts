import { Games, initialFoldedState, placeholderRandom, play, type GameId, type PaperAction } from '@debrief/game';
import { Failure, unlessRefused } from '@debrief/journal';
import { Access, idGenerator, SquadContextLoader, type Caller, type Sender } from '@debrief/squads';
import { Command, CommandHandler, Query, QueryHandler, type ICommandHandler, type IQueryHandler } from '@nestjs/cqrs';
import { requireNotArchived, type Campaign, type CampaignEvent } from '../campaign';
import { say } from '../locales/say';
import { CampaignRows } from '../projections/campaign-rows';
import { MomentRows } from '../projections/moment-rows';
import { StateLoader } from '../projections/state-loader';
import { CampaignWriter } from '../writing/campaign-writer';

/** The paper sheet of the caller's squad. Null until its first tick. */
export class GetPaperSheet extends Query<Campaign | null> {
  constructor(
    readonly caller: Caller,
    readonly game: GameId,
  ) {
    super();
  }
}

@QueryHandler(GetPaperSheet)
export class GetPaperSheetHandler implements IQueryHandler<GetPaperSheet> {
  constructor(private readonly campaigns: CampaignRows) {}

  async execute({ caller, game }: GetPaperSheet): Promise<Campaign | null> {
    return this.campaigns.paperSheet(caller.squad, game) ?? null;
  }
}

export class TickPaperSheet extends Command<Campaign> {
  constructor(
    readonly request: Sender & { readonly squadId: string; readonly game: GameId },
    readonly action: PaperAction,
  ) {
    super();
  }
}

@CommandHandler(TickPaperSheet)
export class TickPaperSheetHandler implements ICommandHandler<TickPaperSheet> {
  constructor(
    private readonly access: Access,
    private readonly writer: CampaignWriter,
    private readonly games: Games,
    private readonly context: SquadContextLoader,
    private readonly campaigns: CampaignRows,
    private readonly moments: MomentRows,
    private readonly states: StateLoader,
  ) {}

  async execute({ request, action }: TickPaperSheet): Promise<Campaign> {
    const { caller, squadId: squad, commandId } = request;
    this.access.require(caller, squad, 'player');
    const game = this.games.get(request.game);
    // Two players who make the first tick at once race for one stream, and the loser's goes second.
    const id = this.campaigns.paperSheet(squad, game.id)?.id ?? idGenerator(game.id, squad).id('paper-sheet');

    const decide = (): CampaignEvent => {
      const sheet = this.campaigns.find(id);
      if (sheet && sheet.squad !== squad) throw new Failure('NOT_FOUND', say('campaign.unknown'));
      const before = sheet ? this.states.at(requireNotArchived(sheet), sheet.head) : initialFoldedState(game);
      const number = (sheet?.moments ?? 0) + 1;
      const context = this.context.of(squad, game);
      const { events } = unlessRefused(
        play(game, before, action, { ...context, random: placeholderRandom, member: caller.member }, number),
      );
      const moment = { number, rules: game.rulesVersion, edition: context.edition, action, events };
      if (sheet) return { type: 'MomentPlayed', ...this.moments.nextPlace(sheet), ...moment };
      const start = { squad, game: game.id, name: null, paper: true };
      return { type: 'CampaignStarted', ...start, parent: null, depth: 1, ...moment };
    };
    return this.writer.append({ caller, commandId, id, game, request: action, decide });
  }
}
