import type { Message, PausableWork } from '@debrief/game';
import { Failure, pageOf, type Page, type PageRequest } from '@debrief/journal';
import { SquadsProjection, type Caller, type Squad } from '@debrief/squads';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { BreakdownRows } from '../projections/breakdown-rows';
import { CampaignRows } from '../projections/campaign-rows';
import { MomentRows } from '../projections/moment-rows';
import { runInSlices } from '../run-in-slices';
import type { FoundMoment } from '../search/search-squad';
import { addSums, cellsOf, type Cell, type Sums } from './cells';
import { groupingRules, personKey } from './groupings';
import { isCounted, unitOf } from './measures';
import { objectionTo, type Pair } from './pairs';
import { PlaySelector, type PlaySelection } from './play-selector';

export interface BreakdownQuestion extends PlaySelection, Pair {}

export interface BreakdownRow extends Omit<Sums, 'sum'> {
  readonly key: string;
  readonly label: Message | string;
  readonly value: number;
}

/** Each part is worked out only if it is asked for. */
export interface Breakdown {
  rows(): Promise<BreakdownRow[]>;
  /** The moments behind one row, the latest game first. */
  moments(key: string, page: PageRequest): Promise<Page<FoundMoment>>;
}

/** A measure by a grouping, across the caller's squad. */
export class GetBreakdown extends Query<Breakdown> {
  constructor(
    readonly caller: Caller,
    readonly question: BreakdownQuestion,
  ) {
    super();
  }
}

const keyOrder = new Intl.Collator('en', { numeric: true });

@QueryHandler(GetBreakdown)
export class GetBreakdownHandler implements IQueryHandler<GetBreakdown> {
  constructor(
    private readonly squads: SquadsProjection,
    private readonly stored: BreakdownRows,
    private readonly plays: PlaySelector,
    private readonly campaigns: CampaignRows,
    private readonly momentRows: MomentRows,
  ) {}

  async execute({ caller, question }: GetBreakdown): Promise<Breakdown> {
    const objection = objectionTo(question.game, question);
    if (objection) throw new Failure('BAD_USER_INPUT', objection);
    const squad = this.squads.get(caller.squad);
    return {
      rows: () => runInSlices(this.rows(squad, question)),
      moments: (key, page) => runInSlices(this.moments(squad, question, key, page)),
    };
  }

  private *rows(squad: Squad, question: BreakdownQuestion): PausableWork<BreakdownRow[]> {
    const { game, measure, by } = question;
    const rows = new Map<string, Cell>();
    const add = (cells: readonly Cell[]): void => {
      for (const cell of cells) {
        const row = rows.get(cell.id);
        rows.set(cell.id, { id: cell.id, name: (row ?? cell).name, ...addSums(row, cell) });
      }
    };

    const totals = this.totals(squad, question);
    if (totals) {
      add(totals);
      // The totals hold these games already, but not their points.
      for (const play of measure === 'points' ? this.plays.earning(squad, game) : [])
        add(cellsOf(game, play, question).map((cell) => ({ ...cell, games: 0 })));
      for (const play of isCounted(measure) ? this.plays.inPlay(squad, game) : []) {
        add(cellsOf(game, play, question));
        yield;
      }
    } else yield* this.plays.forEach(squad, question, (play) => add(cellsOf(game, play, question)));

    const byValue = (a: BreakdownRow, b: BreakdownRow): number =>
      groupingRules[by].ordered ? 0 : b.value - a.value || b.games - a.games;
    return [...rows.values()]
      .filter(({ games }) => games > 0)
      .map(({ id: key, name: label, sum, ...counts }) => {
        return { key, label, value: unitOf(measure) === 'total' ? sum : sum / counts.games, ...counts };
      })
      .sort((a, b) => byValue(a, b) || keyOrder.compare(a.key, b.key));
  }

  /** The running totals know no filter, and hold people by the names that they had then. */
  private totals(squad: Squad, question: BreakdownQuestion): Cell[] | undefined {
    const isSet = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : value != null);
    if (question.person !== null || Object.values(question.filter).some(isSet)) return undefined;
    const totals = this.stored.totals(squad.id, question.game.id, question);
    const changed = new Set(question.by === 'person' ? squad.nameChanges.map(({ from }) => personKey(from)) : []);
    return totals.some(({ id }) => changed.has(id)) ? undefined : totals;
  }

  private *moments(
    squad: Squad,
    question: BreakdownQuestion,
    key: string,
    { first, after }: PageRequest,
  ): PausableWork<Page<FoundMoment>> {
    const found: { at: string; campaign: string; number: number }[] = [];
    yield* this.plays.forEach(squad, question, (play) => {
      const { moments = [] } = cellsOf(question.game, play, question).find(({ id }) => id === key) ?? {};
      for (const number of moments) found.push({ at: play.at ?? '', campaign: play.campaign, number });
    });
    const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);
    found.sort((a, b) => compare(b.at, a.at) || compare(a.campaign, b.campaign) || b.number - a.number);
    const start = after ?? 0;
    const items = found.slice(start, start + first + 1).map(({ campaign, number }, place) => ({
      cursor: start + place + 1,
      item: { ...this.momentRows.header(campaign, number), campaign: this.campaigns.get(campaign) },
    }));
    return pageOf(items, first, found.length);
  }
}
