import { Games, suggest, type GameId, type Suggestion, type FoldedState } from '@debrief/game';
import { SquadContextLoader, type Caller } from '@debrief/squads';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { LRUCache } from 'lru-cache';
import type { Campaign } from '../campaign';
import { CampaignRows } from '../projections/campaign-rows';
import { StateLoader } from '../projections/state-loader';
import { runInSlices } from '../run-in-slices';

export interface SuggestedGame extends Suggestion {
  /** The campaign that it continues, if any. */
  readonly campaign: Campaign | null;
}

/** What the caller's squad could play next. */
export class SuggestGames extends Query<SuggestedGame[]> {
  constructor(
    readonly caller: Caller,
    readonly game: GameId,
  ) {
    super();
  }
}

const CAMPAIGNS_SEARCHED = 100;
const RECENT = 5;

@QueryHandler(SuggestGames)
export class SuggestGamesHandler implements IQueryHandler<SuggestGames> {
  /** Working them out plays dozens of games, and every open screen asks again after each change. */
  private readonly cache = new LRUCache<string, Suggestion[]>({ max: 50 });

  constructor(
    private readonly games: Games,
    private readonly context: SquadContextLoader,
    private readonly campaigns: CampaignRows,
    private readonly states: StateLoader,
  ) {}

  async execute({ caller: { squad }, game: id }: SuggestGames): Promise<SuggestedGame[]> {
    const game = this.games.get(id);
    const recent = this.campaigns
      .page(
        squad,
        { archived: false, discarded: false, finished: null, fork: false, imported: false },
        { first: CAMPAIGNS_SEARCHED, after: null },
      )
      .items.map(({ item }) => item)
      .filter((campaign) => campaign.game === id)
      .slice(0, RECENT);
    const context = this.context.of(squad, game);
    const key = JSON.stringify([id, context, recent.map((campaign) => [campaign.id, campaign.head])]);
    const stateOf = (campaign: Campaign): FoldedState => this.states.at(campaign, campaign.head);
    const suggestions = this.cache.get(key) ?? (await runInSlices(suggest(game, context, recent.map(stateOf))));
    this.cache.set(key, suggestions);
    return suggestions.map((suggestion) => ({
      ...suggestion,
      campaign: recent[suggestion.continues ?? -1] ?? null,
    }));
  }
}
