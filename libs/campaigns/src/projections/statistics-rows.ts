import {
  addTurnCounts,
  turnStatistics,
  type GameId,
  type GameResult,
  type MomentIndex,
  type PausableWork,
  type TurnCounts,
} from '@debrief/game';
import { parseStoredJson, ReadModel } from '@debrief/journal';
import type { TreeNode } from '@debrief/timeline';
import { Injectable } from '@nestjs/common';
import { prepareChunks, type Chunk } from './chunks';
import { ON_HEAD_LINES } from './line-rows';

export interface TurnTotals extends TurnCounts {
  readonly turn: number;
  /** How many live logs reached it. */
  readonly games: number;
}

export interface WinRate extends Pick<GameResult, 'dimension' | 'id' | 'name'> {
  readonly played: number;
  readonly won: number;
}

const names = turnStatistics.map(({ name }) => name);

const TABLES = `
  CREATE TABLE turn_counts (
    campaign TEXT, number INTEGER, turn INTEGER, depth INTEGER, begun INTEGER,
    ${names.map((name) => `${name} INTEGER`).join()}, PRIMARY KEY (campaign, number, turn)
  ) WITHOUT ROWID;
  CREATE TABLE results (campaign TEXT, number INTEGER, depth INTEGER, results TEXT, PRIMARY KEY (campaign, number))`;

/** What each moment adds to the statistics. A query sums the moments on the heads' lines, so it follows the heads. */
@Injectable()
export class StatisticsRows {
  private readonly insertTurn = this.readModel.prepare<(string | number)[]>(
    `INSERT INTO turn_counts VALUES (?, ?, ?, ?, ?, ${names.map(() => '?').join()})`,
  );
  private readonly insertResults = this.readModel.prepare<[string, number, number, string]>(
    'INSERT INTO results VALUES (?, ?, ?, ?)',
  );
  private readonly selectTurns = this.readModel.prepare<[Chunk], TurnTotals>(`
      SELECT turn, sum(begun) AS games, ${names.map((name) => `sum(${name}) AS ${name}`).join()}
      FROM turn_counts m ${ON_HEAD_LINES} GROUP BY turn`);
  private readonly selectResults = this.readModel.prepare<[Chunk], { campaign: string; results: string }>(
    `SELECT m.campaign, results FROM results m ${ON_HEAD_LINES} ORDER BY c.key, m.depth`,
  );
  private readonly chunksOf = prepareChunks(this.readModel);

  constructor(private readonly readModel: ReadModel) {
    readModel.define(TABLES);
  }

  add(campaign: string, { number, depth }: TreeNode, { turns, results }: MomentIndex): void {
    for (const { turn, begun, ...counts } of turns)
      this.insertTurn.run(campaign, number, turn, depth, Number(begun), ...names.map((name) => counts[name] ?? 0));
    if (results.length) this.insertResults.run(campaign, number, depth, JSON.stringify(results));
  }

  *turns(squad: string, game: GameId): PausableWork<TurnTotals[]> {
    const totals = new Map<number, TurnTotals>();
    for (const chunk of this.chunksOf(squad, game)) {
      for (const row of this.selectTurns.all(chunk)) {
        const sum = totals.get(row.turn);
        totals.set(row.turn, { turn: row.turn, games: row.games + (sum?.games ?? 0), ...addTurnCounts(sum, row) });
      }
      yield;
    }
    return [...totals.values()]
      .map((each) => ({ ...each, games: Math.max(1, each.games) }))
      .sort((a, b) => a.turn - b.turn);
  }

  /** The most played first. */
  *winRates(squad: string, game: GameId): PausableWork<WinRate[]> {
    const standing = new Map<string, GameResult>();
    for (const chunk of this.chunksOf(squad, game)) {
      for (const { campaign, results } of this.selectResults.all(chunk)) {
        for (const result of parseStoredJson<GameResult[]>(results))
          standing.set(JSON.stringify([campaign, result.dimension, result.id, result.attempt]), result);
        yield;
      }
      yield;
    }
    const rates = new Map<string, WinRate>();
    for (const { dimension, id, name, won } of standing.values()) {
      const sum = rates.get(`${dimension} ${id}`) ?? { played: 0, won: 0 };
      if (won !== null)
        rates.set(`${dimension} ${id}`, { dimension, id, name, played: sum.played + 1, won: sum.won + Number(won) });
      yield;
    }
    return [...rates.values()].sort((a, b) => b.played - a.played || a.id.localeCompare(b.id, 'en'));
  }
}
