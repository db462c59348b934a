import type { Message, PausableWork } from '@debrief/game';
import { Failure, pageOf, type Page, type PageRequest } from '@debrief/journal';
import { SquadsProjection, type Caller, type Squad } from '@debrief/squads';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { currentPeople } from '../current-names';
import { BreakdownRows } from '../projections/breakdown-rows';
import { CampaignRows } from '../projections/campaign-rows';
import { MomentRows } from '../projections/moment-rows';
import { runInSlices } from '../run-in-slices';
import type { FoundMoment } from '../search/search-squad';
import { addSums, cellsOf, type Cell, type Sums } from './cells';
import type { CountedPlay } from './counted-play';
import { groupingRules, personKey } from './groupings';
import { unitOf } from './measures';
import { narrow, type Narrowing } from './narrow';
import { objectionTo, type Pair } from './pairs';
import { PlaySelector, type PlaySelection } from './play-selector';
import { sourcesOf, type Sources } from './scopes';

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

    const narrowing = yield* this.plays.narrowing(squad, question);
    const { scopes, months } = this.sources(squad, question, narrowing);
    add(this.stored.totals(squad.id, game.id, question, scopes));
    for (const play of this.plays.inMonths(squad, question, months)) {
      add(narrowedCells(squad, question, narrowing, play));
      yield;
    }
    // These games are counted by now, but not their points.
    for (const play of measure === 'points' ? this.plays.earning(squad, game) : [])
      add(narrowedCells(squad, question, narrowing, play).map((cell) => ({ ...cell, games: 0 })));

    const byValue = (a: BreakdownRow, b: BreakdownRow): number =>
      groupingRules[by].ordered ? 0 : b.value - a.value || b.games - a.games;
    return [...rows.values()]
      .filter(({ games }) => games > 0)
      .map(({ id: key, name: label, sum, ...counts }) => {
        return { key, label, value: unitOf(measure) === 'total' ? sum : sum / counts.games, ...counts };
      })
      .sort((a, b) => byValue(a, b) || keyOrder.compare(a.key, b.key));
  }

  /** The running totals hold people by the names that they had then, so they are of no use once one has changed. */
  private sources(squad: Squad, { game, by, person }: BreakdownQuestion, narrowing: Narrowing): Sources {
    const months = this.stored.months(squad.id, game.id);
    const changes = by === 'person' || person !== null ? squad.nameChanges : [];
    const changed = new Set(changes.map(({ from }) => personKey(from)));
    const isOutdated = changed.size > 0 && this.stored.people(squad.id, game.id).some((id) => changed.has(id));
    return isOutdated ? { scopes: [], months } : sourcesOf(narrowing, months);
  }

  private *moments(
    squad: Squad,
    question: BreakdownQuestion,
    key: string,
    { first, after }: PageRequest,
  ): PausableWork<Page<FoundMoment>> {
    const found: { at: string; campaign: string; number: number }[] = [];
    const narrowing = yield* this.plays.narrowing(squad, question);
    const plays =
      question.measure === 'points'
        ? this.plays.earning(squad, question.game)
        : this.plays.inMonths(squad, question, this.stored.months(squad.id, question.game.id));
    for (const play of plays) {
      const { moments = [] } = narrowedCells(squad, question, narrowing, play).find(({ id }) => id === key) ?? {};
      for (const number of moments) found.push({ at: play.at ?? '', campaign: play.campaign, number });
      yield;
    }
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

/** What a game adds to the answer, under its people's present names. */
function narrowedCells(
  squad: Squad,
  question: BreakdownQuestion,
  narrowing: Narrowing,
  play: CountedPlay,
): ReturnType<typeof cellsOf> {
  const people = currentPeople(squad, play.people, play.describedAt);
  const narrowed = narrow(question.game, { ...play, people }, narrowing);
  return narrowed ? cellsOf(question.game, narrowed, question) : [];
}
