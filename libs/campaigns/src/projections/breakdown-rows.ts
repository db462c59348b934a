import { Games, spansToReaudit, type FoldedState, type GameId } from '@debrief/game';
import { parseStoredJson, ReadModel } from '@debrief/journal';
import { Injectable } from '@nestjs/common';
import { addSums, cellsOf, type Cell, type Sums } from '../breakdown/cells';
import type { CountedPlay } from '../breakdown/counted-play';
import type { Grouping } from '../breakdown/groupings';
import type { Measure } from '../breakdown/measures';
import { pairsOf, type Pair } from '../breakdown/pairs';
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
type TotalKey = [squad: string, game: GameId, grouping: Grouping, id: string, name: string];
type SumsByMeasure = Partial<Record<Measure, Sums>>;

const PLAYS_AT_A_TIME = 200;

const TABLES = `
  CREATE TABLE counted_plays (
    squad TEXT, game TEXT, campaign TEXT, span INTEGER, play TEXT, PRIMARY KEY (squad, game, campaign, span)
  );
  CREATE INDEX plays_in_play ON counted_plays (squad, game, campaign, span) WHERE play IS NULL;
  CREATE TABLE breakdown_totals (
    squad TEXT, game TEXT, grouping TEXT, id TEXT, name TEXT, sums TEXT, PRIMARY KEY (squad, game, grouping, id, name)
  ) WITHOUT ROWID`;
const ONE_PLAY = 'squad = @squad AND game = @game AND campaign = @campaign AND span = @span';
const ONE_TOTAL = 'squad = ? AND game = ? AND grouping = ? AND id = ? AND name = ?';

/**
 * Every terrain and mission that counts, and the running totals of the finished ones. One that is in play is only
 * listed, and is counted when a query asks, so that its actions cost nothing here.
 */
@Injectable()
export class BreakdownRows {
  private readonly selectPlay = this.readModel.prepare<[PlayKey], { play: string | null }>(
    `SELECT play FROM counted_plays WHERE ${ONE_PLAY}`,
  );
  private readonly deletePlay = this.readModel.prepare<[PlayKey]>(`DELETE FROM counted_plays WHERE ${ONE_PLAY}`);
  private readonly replacePlay = this.readModel.prepare<[PlayKey & { play: string | null }]>(
    'REPLACE INTO counted_plays VALUES (@squad, @game, @campaign, @span, @play)',
  );
  private readonly selectFinished = this.readModel.prepare<[PlayKey], PlayKey & { play: string }>(`
    SELECT * FROM counted_plays WHERE squad = @squad AND game = @game AND (campaign, span) > (@campaign, @span)
    AND play NOT NULL ORDER BY campaign, span LIMIT ${PLAYS_AT_A_TIME}`);
  private readonly selectInPlay = this.readModel.prepare<[string, GameId], Pick<PlayKey, 'campaign' | 'span'>>(`
    SELECT campaign, span FROM counted_plays p INDEXED BY plays_in_play WHERE squad = ? AND game = ? AND play IS NULL
    AND EXISTS (SELECT 1 FROM span_entries e WHERE e.campaign = p.campaign AND e.span = p.span)`);
  private readonly selectTotals = this.readModel.prepare<
    [string, GameId, Grouping],
    Record<'id' | 'name' | 'sums', string>
  >('SELECT id, name, sums FROM breakdown_totals WHERE squad = ? AND game = ? AND grouping = ?');
  private readonly selectTotal = this.readModel.prepare<TotalKey, { sums: string }>(
    `SELECT sums FROM breakdown_totals WHERE ${ONE_TOTAL}`,
  );
  private readonly deleteTotal = this.readModel.prepare<TotalKey>(`DELETE FROM breakdown_totals WHERE ${ONE_TOTAL}`);
  private readonly replaceTotal = this.readModel.prepare<[...TotalKey, string]>(
    'REPLACE INTO breakdown_totals VALUES (?, ?, ?, ?, ?, ?)',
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
    for (const span of spans) {
      const key = { squad: campaign.squad, game: game.id, campaign: campaign.id, span };
      const { state } = this.states.at(campaign, campaign.head);
      const open = countsForSquad(campaign) ? game.span(state, span)?.open : undefined;
      const [was, now] = [this.finished(key), open === false ? this.counter.count(campaign, span) : undefined];
      if (open || now) this.replacePlay.run({ ...key, play: now ? JSON.stringify(now) : null });
      else this.deletePlay.run(key);
      if (JSON.stringify(was) !== JSON.stringify(now)) this.replaceInTotals(key, was, now);
    }
  }

  finished(key: PlayKey): CountedPlay | undefined {
    const play = this.selectPlay.get(key)?.play;
    return play ? parseStoredJson<CountedPlay>(play) : undefined;
  }

  /** Reads a few at a time, so the reader may pause between any two. */
  *plays(squad: string, game: GameId, which: 'all' | 'finished' | 'in-play'): Iterable<CountedPlay> {
    let after = which === 'in-play' ? undefined : { campaign: '', span: 0 };
    while (after) {
      const rows = this.selectFinished.all({ squad, game, campaign: after.campaign, span: after.span });
      for (const { play } of rows) yield parseStoredJson<CountedPlay>(play);
      after = rows[PLAYS_AT_A_TIME - 1];
    }
    for (const { campaign: id, span } of which === 'finished' ? [] : this.selectInPlay.all(squad, game)) {
      const campaign = this.campaigns.find(id);
      const play = campaign && this.counter.count(campaign, span);
      if (play) yield play;
    }
  }

  /** Of the finished games. */
  totals(squad: string, game: GameId, { measure, by }: Pair): Cell[] {
    return this.selectTotals.all(squad, game, by).flatMap(({ id, name, sums }) => {
      const own = parseStoredJson<SumsByMeasure>(sums)[measure];
      return own ? { id, name: parseStoredJson<Cell['name']>(name), ...own } : [];
    });
  }

  private replaceInTotals({ squad, game: gameId }: PlayKey, was?: CountedPlay, now?: CountedPlay): void {
    const game = this.games.get(gameId);
    const changed = new Map<string, { key: TotalKey; sums: SumsByMeasure }>();
    const add = (play: CountedPlay | undefined, pair: Pair, sign: number): void => {
      for (const cell of play ? cellsOf(game, play, pair) : []) {
        const key: TotalKey = [squad, gameId, pair.by, cell.id, JSON.stringify(cell.name)];
        const { sums } = changed.get(key.join('\n')) ?? {
          sums: parseStoredJson<SumsByMeasure>(this.selectTotal.get(...key)?.sums ?? '{}'),
        };
        sums[pair.measure] = addSums(sums[pair.measure], cell, sign);
        changed.set(key.join('\n'), { key, sums });
      }
    };
    for (const pair of pairsOf(game)) {
      add(was, pair, -1);
      add(now, pair, 1);
    }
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
