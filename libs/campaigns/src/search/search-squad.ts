import { Games, type GameId } from '@debrief/game';
import { pageOf, ReadModel, type Page, type PageRequest, type Statement } from '@debrief/journal';
import { SquadsProjection, type Caller } from '@debrief/squads';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Campaign, MomentHeader } from '../campaign';
import { CampaignRows } from '../projections/campaign-rows';
import { prepareChunks, searchInChunks, type Chunk } from '../projections/chunks';
import { ON_HEAD_LINES } from '../projections/line-rows';
import { HEADER_COLUMNS } from '../projections/moment-rows';
import { runInSlices } from '../run-in-slices';
import { filterParams, MATCHES, type FilterParams, type MomentFilter } from './moment-filter';

export interface SquadSearch {
  readonly game: GameId | null;
  readonly filter: MomentFilter;
  readonly newestFirst: boolean;
}

export type FoundMoment = MomentHeader & { readonly campaign: Campaign };

/** The moments that count, across the caller's squad, by date. */
export class SearchSquad extends Query<Page<FoundMoment>> {
  constructor(
    readonly caller: Caller,
    readonly search: SquadSearch,
    readonly page: PageRequest,
  ) {
    super();
  }
}

type Where = FilterParams & Chunk;
type Select = Statement<
  [Where & { after: number | null; limit: number }],
  MomentHeader & { key: number; campaignId: string }
>;

/** A moment's cursor is made of its campaign's key and its number, and so is the same on every instance. */
const NUMBERS = 2 ** 24;
const KEY = `(c.key * ${NUMBERS} + m.number)`;
const DATE_OF_CURSOR = `(SELECT at FROM campaigns JOIN moments ON campaign = id
  WHERE squad = @squad AND key = CAST(@after AS INTEGER) / ${NUMBERS} AND number = @after % ${NUMBERS})`;

const FROM = `FROM moments m ${ON_HEAD_LINES} WHERE ${MATCHES}`;

@QueryHandler(SearchSquad)
export class SearchSquadHandler implements IQueryHandler<SearchSquad> {
  private readonly oldest = this.prepareSelect('>', 'ASC');
  private readonly newest = this.prepareSelect('<', 'DESC');
  private readonly count = this.readModel.prepare<[Where], { total: number }>(`SELECT count(*) AS total ${FROM}`);
  private readonly chunksOf = prepareChunks(this.readModel);

  constructor(
    private readonly readModel: ReadModel,
    private readonly games: Games,
    private readonly squads: SquadsProjection,
    private readonly campaigns: CampaignRows,
  ) {}

  async execute({ caller, search, page: { first, after } }: SearchSquad): Promise<Page<FoundMoment>> {
    const { game, filter, newestFirst } = search;
    const games = game ? [this.games.get(game)] : this.games.all;
    const matches = filterParams(games, this.squads.get(caller.squad), filter);
    const [select, direction, limit] = [newestFirst ? this.newest : this.oldest, newestFirst ? -1 : 1, first + 1];
    const { rows, total } = await runInSlices(
      searchInChunks(this.chunksOf(caller.squad, game), {
        find: (chunk) => select.all({ ...matches, ...chunk, after, limit }),
        count: (chunk) => this.count.get({ ...matches, ...chunk })?.total ?? 0,
        compare: (a, b) => direction * (Number(a.at > b.at) - Number(a.at < b.at) || a.key - b.key),
        limit,
      }),
    );
    const items = rows.map(({ key, campaignId, ...moment }) => ({
      cursor: key,
      item: { ...moment, campaign: this.campaigns.get(campaignId) },
    }));
    return pageOf(items, first, total);
  }

  private prepareSelect(beyond: '<' | '>', order: 'ASC' | 'DESC'): Select {
    return this.readModel.prepare(`
      SELECT ${KEY} AS key, m.campaign AS campaignId, ${HEADER_COLUMNS} ${FROM}
      AND (@after IS NULL OR (m.at, ${KEY}) ${beyond} (${DATE_OF_CURSOR}, @after))
      ORDER BY m.at ${order}, ${KEY} ${order} LIMIT @limit`);
  }
}
