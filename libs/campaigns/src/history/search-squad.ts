import { Games, type GameId } from '@debrief/game';
import { pageOf, type Page, type PageRequest, type Statement } from '@debrief/journal';
import type { Caller } from '@debrief/squads';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Campaign, MomentHeader } from '../campaign';
import { CampaignRows } from '../state/campaign-rows';
import { CampaignTables } from '../state/campaign-tables';
import { COUNTING } from '../state/line-rows';
import { HEADER } from '../state/moment-rows';
import { paced } from '../time-travel/paced';
import { EVERYTHING, matching, MATCHES, type Matching, type MomentFilter } from './moment-filter';
import { partsIn, searchInParts, type Part, type PartsOf } from './parts';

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

type Where = Matching & Part;
type Select = Statement<
  [Where & { after: number | null; limit: number }],
  MomentHeader & { key: number; campaignId: string }
>;

/** A moment's cursor is made of its campaign's key and its number, and so is the same on every instance. */
const NUMBERS = 2 ** 24;
const KEY = `(c.key * ${NUMBERS} + m.number)`;
const DATE_OF_CURSOR = `(SELECT at FROM campaigns JOIN moments ON campaign = id
  WHERE squad = @squad AND key = CAST(@after AS INTEGER) / ${NUMBERS} AND number = @after % ${NUMBERS})`;

const FROM = `FROM moments m ${COUNTING} WHERE ${MATCHES}`;

@QueryHandler(SearchSquad)
export class SearchSquadHandler implements IQueryHandler<SearchSquad> {
  private readonly oldest: Select;
  private readonly newest: Select;
  private readonly count: Statement<[Where], { total: number }>;
  private readonly partsOf: PartsOf;

  constructor(
    readModel: CampaignTables,
    private readonly games: Games,
    private readonly campaigns: CampaignRows,
  ) {
    const select = (beyond: '<' | '>', order: 'ASC' | 'DESC'): Select =>
      readModel.prepare(`
        SELECT ${KEY} AS key, m.campaign AS campaignId, ${HEADER} ${FROM}
        AND (@after IS NULL OR (m.at, ${KEY}) ${beyond} (${DATE_OF_CURSOR}, @after))
        ORDER BY m.at ${order}, ${KEY} ${order} LIMIT @limit`);
    this.oldest = select('>', 'ASC');
    this.newest = select('<', 'DESC');
    this.count = readModel.prepare(`SELECT count(*) AS total ${FROM}`);
    this.partsOf = partsIn(readModel);
  }

  async execute({
    caller,
    search: { game, filter, newestFirst },
    page: { first, after },
  }: SearchSquad): Promise<Page<FoundMoment>> {
    const games = game ? [this.games.get(game)] : this.games.all;
    const matches = matching(games, filter) ?? EVERYTHING;
    const [select, direction, limit] = [newestFirst ? this.newest : this.oldest, newestFirst ? -1 : 1, first + 1];
    const { rows, total } = await paced(
      searchInParts(this.partsOf(caller.squad, game), {
        find: (part) => select.all({ ...matches, ...part, after, limit }),
        count: (part) => this.count.get({ ...matches, ...part })?.total ?? 0,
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
}
