import { Games, spansToReaudit, type FoldedState, type GameId, type Named } from '@debrief/game';
import { parseStoredJson, ReadModel } from '@debrief/journal';
import { Injectable } from '@nestjs/common';
import { addSums, sumsOf, type Cell, type Sums } from '../breakdown/cells';
import type { CountedPlay } from '../breakdown/counted-play';
import { groupingRules, type Grouping } from '../breakdown/groupings';
import type { Measure } from '../breakdown/measures';
import { pairsByGrouping, type Pair } from '../breakdown/pairs';
import { monthOf, scopesOf, type Scope } from '../breakdown/scopes';
import { countsForSquad, type Campaign } from '../campaign';
import { CampaignRows } from './campaign-rows';
import { PlayCounter } from './play-counter';
import { StateLoader } from './state-loader';

interface PlayKey {
  readonly squad: string;
  readonly game: GameId;
  readonly campaign: string;
  readonly span: number;
}

/** The name is part of the key, as JSON, since campaigns may call one terrain by different names. */
type TotalKey = [squad: string, game: GameId, grouping: Grouping, scope: Scope, id: string, name: string];
type SumsByMeasure = Partial<Record<Measure, Sums>>;

const PLAYS_AT_A_TIME = 200;

const TABLES = `
  CREATE TABLE counted_plays (
    squad TEXT, game TEXT, campaign TEXT, span INTEGER, month TEXT, play TEXT, PRIMARY KEY (squad, game, campaign, span)
  );
  CREATE INDEX plays_by_month ON counted_plays (squad, game, month, campaign, span);
  CREATE TABLE breakdown_totals (
    squad TEXT, game TEXT, grouping TEXT, scope TEXT, id TEXT, name TEXT, sums TEXT,
    PRIMARY KEY (squad, game, grouping, scope, id, name)
  ) WITHOUT ROWID`;
const ONE_PLAY = 'squad = @squad AND game = @game AND campaign = @campaign AND span = @span';
const ONE_TOTAL = 'squad = ? AND game = ? AND grouping = ? AND scope = ? AND id = ? AND name = ?';

/**
 * Every terrain and mission that counts, and the running totals of the finished ones in each scope. One that is in play
 * is only listed, without a month, and is counted when a query asks, so that its actions cost nothing here.
 */
@Injectable()
export class BreakdownRows {
  private readonly selectPlay = this.readModel.prepare<[PlayKey], { play: string | null }>(
    `SELECT play FROM counted_plays WHERE ${ONE_PLAY}`,
  );
  private readonly deletePlay = this.readModel.prepare<[PlayKey]>(`DELETE FROM counted_plays WHERE ${ONE_PLAY}`);
  private readonly replacePlay = this.readModel.prepare<[PlayKey & Record<'month' | 'play', string | null>]>(
    'REPLACE INTO counted_plays VALUES (@squad, @game, @campaign, @span, @month, @play)',
  );
  private readonly selectMonths = this.readModel.prepare<[string, GameId], { month: string }>(
    'SELECT DISTINCT month FROM counted_plays WHERE squad = ? AND game = ? AND month NOT NULL',
  );
  private readonly selectFinished = this.readModel.prepare<[PlayKey & { month: string }], PlayKey & { play: string }>(`
    SELECT * FROM counted_plays INDEXED BY plays_by_month WHERE squad = @squad AND game = @game AND month = @month
    AND (campaign, span) > (@campaign, @span) ORDER BY campaign, span LIMIT ${PLAYS_AT_A_TIME}`);
  private readonly selectInPlay = this.readModel.prepare<[string, GameId], Pick<PlayKey, 'campaign' | 'span'>>(`
    SELECT campaign, span FROM counted_plays p INDEXED BY plays_by_month WHERE squad = ? AND game = ? AND month IS NULL
    AND EXISTS (SELECT 1 FROM span_entries e WHERE e.campaign = p.campaign AND e.span = p.span)`);
  private readonly selectPeople = this.readModel.prepare<[string, GameId], { id: string }>(
    "SELECT id FROM breakdown_totals WHERE squad = ? AND game = ? AND grouping = 'person' AND scope = 'all'",
  );
  private readonly sumTotals = this.readModel.prepare<
    [Pair & Record<'squad' | 'game' | 'scopes', string>],
    Sums & Record<'id' | 'name', string>
  >(`
    SELECT id, name, sum(own ->> 'sum') AS sum, sum(own ->> 'games') AS games, sum(own ->> 'unknownGames') AS unknownGames
    FROM (
      SELECT id, name, sums -> ('$.' || json_quote(@measure)) AS own FROM breakdown_totals
      WHERE squad = @squad AND game = @game AND grouping = @by AND scope IN (SELECT value FROM json_each(@scopes))
    ) WHERE own NOT NULL GROUP BY id, name`);
  private readonly selectTotal = this.readModel.prepare<TotalKey, { sums: string }>(
    `SELECT sums FROM breakdown_totals WHERE ${ONE_TOTAL}`,
  );
  private readonly deleteTotal = this.readModel.prepare<TotalKey>(`DELETE FROM breakdown_totals WHERE ${ONE_TOTAL}`);
  private readonly replaceTotal = this.readModel.prepare<[...TotalKey, string]>(
    'REPLACE INTO breakdown_totals VALUES (?, ?, ?, ?, ?, ?, ?)',
  );

  constructor(
    private readonly readModel: ReadModel,
    private readonly games: Games,
    private readonly campaigns: CampaignRows,
    private readonly states: StateLoader,
    private readonly counter: PlayCounter,
  ) {
    readModel.define(TABLES);
  }

  /** Counts the spans again that differ between a former head and the present one. */
  follow(campaign: Campaign, { challengeState: was }: FoldedState): void {
    const { challengeState: now } = this.states.at(campaign, campaign.head);
    const opened = was.openedAt === now.openedAt ? [] : Object.keys({ ...was.openedAt, ...now.openedAt }).map(Number);
    const spans = [...spansToReaudit(was, now), ...opened.filter((span) => was.openedAt[span] !== now.openedAt[span])];
    // The terrains of an import share its length.
    this.recount(campaign, new Set(campaign.imported ? [...spans, ...opened] : spans));
  }

  recount(campaign: Campaign, spans: Iterable<number>): void {
    const game = this.games.get(campaign.game);
    const [removed, added]: [CountedPlay[], CountedPlay[]] = [[], []];
    for (const span of spans) {
      const key = { squad: campaign.squad, game: game.id, campaign: campaign.id, span };
      const { state } = this.states.at(campaign, campaign.head);
      const open = countsForSquad(campaign) ? game.span(state, span)?.open : undefined;
      const [was, now] = [this.finished(key), open === false ? this.counter.count(campaign, span) : undefined];
      if (open || now)
        this.replacePlay.run({ ...key, month: now ? monthOf(now) : null, play: now ? JSON.stringify(now) : null });
      else this.deletePlay.run(key);
      if (JSON.stringify(was) === JSON.stringify(now)) continue;
      if (was) removed.push(was);
      if (now) added.push(now);
    }
    if (removed.length || added.length) this.replaceInTotals(campaign, removed, added);
  }

  finished(key: PlayKey): CountedPlay | undefined {
    const play = this.selectPlay.get(key)?.play;
    return play ? parseStoredJson<CountedPlay>(play) : undefined;
  }

  /** Those in which a game was finished. */
  months(squad: string, game: GameId): string[] {
    return this.selectMonths.all(squad, game).map(({ month }) => month);
  }

  /** Everyone whom the totals hold, by `personKey`. */
  people(squad: string, game: GameId): string[] {
    return this.selectPeople.all(squad, game).map(({ id }) => id);
  }

  /** Reads a few at a time, so the reader may pause between any two. */
  *finishedIn(squad: string, game: GameId, months: readonly string[]): Iterable<CountedPlay> {
    for (const month of months) {
      let after: Pick<PlayKey, 'campaign' | 'span'> | undefined = { campaign: '', span: 0 };
      while (after) {
        const rows = this.selectFinished.all({ squad, game, month, campaign: after.campaign, span: after.span });
        for (const { play } of rows) yield parseStoredJson<CountedPlay>(play);
        after = rows[PLAYS_AT_A_TIME - 1];
      }
    }
  }

  *inPlay(squad: string, game: GameId): Iterable<CountedPlay> {
    for (const { campaign: id, span } of this.selectInPlay.all(squad, game)) {
      const campaign = this.campaigns.find(id);
      const play = campaign && this.counter.count(campaign, span);
      if (play) yield play;
    }
  }

  totals(squad: string, game: GameId, { measure, by }: Pair, scopes: readonly Scope[]): Cell[] {
    return this.sumTotals
      .all({ squad, game, measure, by, scopes: JSON.stringify(scopes) })
      .map((row) => ({ ...row, name: parseStoredJson<Cell['name']>(row.name) }));
  }

  /** Each total is read and written once, though a rewind can change hundreds of games. */
  private replaceInTotals({ squad, game: gameId }: Campaign, removed: CountedPlay[], added: CountedPlay[]): void {
    const game = this.games.get(gameId);
    const pairs = pairsByGrouping(game);
    const changed = new Map<string, { key: TotalKey; sums: SumsByMeasure }>();
    const totalOf = (by: Grouping, scope: Scope, { id, name }: Named): SumsByMeasure => {
      const key: TotalKey = [squad, gameId, by, scope, id, JSON.stringify(name)];
      const text = key.join('\n');
      const total = changed.get(text) ?? {
        key,
        sums: parseStoredJson<SumsByMeasure>(this.selectTotal.get(...key)?.sums ?? '{}'),
      };
      changed.set(text, total);
      return total.sums;
    };
    const add = (scope: Scope, play: CountedPlay, sign: number): void => {
      for (const [by, ofGrouping] of pairs) {
        for (const group of groupingRules[by].groupsOf(play, game)) {
          const total = totalOf(by, scope, group);
          for (const pair of ofGrouping) {
            const sums = sumsOf(play, pair, group);
            if (sums) total[pair.measure] = addSums(total[pair.measure], sums, sign);
          }
        }
      }
    };
    for (const was of removed) for (const [scope, play] of scopesOf(game, was)) if (play) add(scope, play, -1);
    for (const now of added) for (const [scope, play] of scopesOf(game, now)) if (play) add(scope, play, 1);
    for (const { key, sums } of changed.values()) {
      // Sorted, so that a row does not depend on the order in which its games came.
      const left = Object.entries(sums)
        .filter(([, { games, unknownGames }]) => games || unknownGames)
        .sort(([a], [b]) => (a < b ? -1 : 1));
      if (left.length) this.replaceTotal.run(...key, JSON.stringify(Object.fromEntries(left)));
      else this.deleteTotal.run(...key);
    }
  }
}
