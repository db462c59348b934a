import { Games } from '@debrief/game';
import { pageOf, ReadModel, type Page, type PageRequest } from '@debrief/journal';
import { lineTo, runsOffCurrentLine } from '@debrief/timeline';
import { SquadsProjection } from '@debrief/squads';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Campaign, MomentHeader } from '../campaign';
import { rangesUpTo, searchInChunks, type NumberRange } from '../projections/chunks';
import { LineRows } from '../projections/line-rows';
import { HEADER_COLUMNS, MomentRows } from '../projections/moment-rows';
import { runInSlices } from '../run-in-slices';
import { filterParams, MATCHES, type FilterParams, type MomentFilter } from './moment-filter';

export interface LineSearch {
  readonly filter: MomentFilter;
  /** The moment that the line ends at; null for the head. */
  readonly through: number | null;
  /** The depth to start from, in the direction of reading. */
  readonly from: number | null;
  readonly newestFirst: boolean;
}

/** The moments of one line. A cursor is a depth. */
export class SearchLine extends Query<Page<MomentHeader>> {
  constructor(
    readonly campaign: Campaign,
    readonly search: LineSearch,
    readonly page: PageRequest,
  ) {
    super();
  }
}

/** The searched line follows the head's line down to depth `shared`, and then the runs of moments in `away` (as JSON). */
type Where = FilterParams & NumberRange & { campaign: string; shared: number; away: string };

const FROM = `FROM (
    SELECT first, min(last, first + @shared - depth) AS last FROM lines WHERE campaign = @campaign AND depth <= @shared
    UNION ALL SELECT value ->> 'first', value ->> 'last' FROM json_each(@away)
  ) line CROSS JOIN moments m ON m.campaign = @campaign
  AND m.number BETWEEN max(line.first, @firstNumber) AND min(line.last, @lastNumber) WHERE ${MATCHES}`;

@QueryHandler(SearchLine)
export class SearchLineHandler implements IQueryHandler<SearchLine> {
  private readonly select = this.readModel.prepare<
    [Where & { start: number; step: number; limit: number }],
    MomentHeader
  >(`SELECT ${HEADER_COLUMNS} ${FROM} AND (m.depth - @start) * @step >= 0 ORDER BY m.depth * @step LIMIT @limit`);
  private readonly count = this.readModel.prepare<[Where], { total: number }>(`SELECT count(*) AS total ${FROM}`);

  constructor(
    private readonly readModel: ReadModel,
    private readonly games: Games,
    private readonly squads: SquadsProjection,
    private readonly moments: MomentRows,
    private readonly lines: LineRows,
  ) {}

  async execute({ campaign, search, page: { first, after } }: SearchLine): Promise<Page<MomentHeader>> {
    const tree = this.lines.tree(campaign);
    const end = search.through === null ? tree.head : this.moments.header(campaign.id, search.through);
    const step = search.newestFirst ? -1 : 1;
    const asked = after === null ? search.from : after + step;
    const start = search.newestFirst ? Math.min(asked ?? end.depth, end.depth) : (asked ?? 1);
    const matches = filterParams([this.games.get(campaign.game)], this.squads.get(campaign.squad), search.filter);
    const page = (found: readonly MomentHeader[], total: number): Page<MomentHeader> => {
      const items = found.map((item) => ({ cursor: item.depth, item }));
      return pageOf(items, first, total);
    };

    if (Object.values(matches).every((value) => value === null)) {
      const at = lineTo(tree, end);
      const length = Math.min(first + 1, search.newestFirst ? start : end.depth - start + 1);
      return page(
        Array.from({ length }, (_, index) => this.moments.header(campaign.id, at(start + index * step) ?? 0)),
        end.depth,
      );
    }
    const away = runsOffCurrentLine(tree, end);
    const shared = away[0] ? away[0].depth - 1 : end.depth;
    const where = { ...matches, campaign: campaign.id, shared, away: JSON.stringify(away) };
    const limit = first + 1;
    const { rows, total } = await runInSlices(
      searchInChunks(rangesUpTo(end.number), {
        find: (numbers) => this.select.all({ ...where, ...numbers, start, step, limit }),
        count: (numbers) => this.count.get({ ...where, ...numbers })?.total ?? 0,
        compare: (a, b) => (a.depth - b.depth) * step,
        limit,
      }),
    );
    return page(rows, total);
  }
}
