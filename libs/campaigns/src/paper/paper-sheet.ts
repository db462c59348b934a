import { placeholderRandom, initialFoldedState, Games, play, type GameId, type PaperAction } from '@debrief/game';
import { Failure, Journal, unlessRefused } from '@debrief/journal';
import { Access, mint, SquadContextLoader, type Caller, type Sender } from '@debrief/squads';
import { Command, CommandHandler, Query, QueryHandler, type ICommandHandler, type IQueryHandler } from '@nestjs/cqrs';
import { campaignStream, outcomeOf, type Campaign, type CampaignEvent } from '../campaign';
import { unlessArchived } from '../campaign-writer';
import { say } from '../locales/say';
import { conceal } from '../secrets';
import { CampaignRows } from '../state/campaign-rows';
import { MomentRows } from '../state/moment-rows';
import { StateLoader } from '../state/state-loader';

/** That of the caller's squad. Null until its first tick. */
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
    private readonly journal: Journal,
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
    const id = this.campaigns.paperSheet(squad, game.id)?.id ?? mint(game.id, squad).id('paper-sheet');

    const decide = (): CampaignEvent => {
      const sheet = this.campaigns.find(id);
      if (sheet && sheet.squad !== squad) throw new Failure('NOT_FOUND', say('campaign.unknown'));
      const before = sheet ? this.states.at(unlessArchived(sheet), sheet.head) : initialFoldedState(game);
      const number = (sheet?.moments ?? 0) + 1;
      const context = this.context.of(squad, game);
      const { events } = unlessRefused(
        play(game, before, action, { ...context, random: placeholderRandom, member: caller.member }, number),
      );
      const moment = { number, rules: game.rulesVersion, edition: context.edition, action, events };
      if (!sheet)
        return {
          type: 'CampaignStarted',
          squad,
          game: game.id,
          name: null,
          paper: true,
          parent: null,
          depth: 1,
          ...moment,
        };
      return {
        type: 'MomentPlayed',
        parent: sheet.head,
        depth: this.moments.header(id, sheet.head).depth + 1,
        ...moment,
      };
    };
    const commit = { kind: campaignStream, id, squad, by: caller.member, commandId, request: action, decide };
    const { body, version } = await this.journal.commit({ ...commit, conceal: (event) => conceal(game, event) });
    return { ...this.campaigns.get(id), ...outcomeOf(body, version) };
  }
}
