import type { MomentIndex, GameId, GameResult, TurnCounts, PausableWork } from '@debrief/game';
import { revive, type Statement } from '@debrief/journal';
import type { Place } from '@debrief/timeline';
import { Injectable } from '@nestjs/common';
import { COUNTING } from '../state/line-rows';
import { CampaignTables } from '../state/campaign-tables';
import { partsIn, type Part, type PartsOf } from './parts';

export interface TurnTotals extends TurnCounts {
  readonly turn: number;
  /** How many live logs reached it. */
  readonly games: number;
}

export interface WinRate extends Pick<GameResult, 'dimension' | 'id' | 'name'> {
  readonly played: number;
  readonly won: number;
}

/** What each moment adds to the statistics. A query sums the moments on the heads' lines, so it follows the heads. */
@Injectable()
export class StatisticsRows {
  private readonly insertToll: Statement<(string | number)[]>;
  private readonly insertResults: Statement<[string, number, number, string]>;
  private readonly selectTurns: Statement<[Part], TurnTotals>;
  private readonly selectResults: Statement<[Part], { campaign: string; results: string }>;
  private readonly partsOf: PartsOf;

  constructor(readModel: CampaignTables) {
    this.insertToll = readModel.prepare('INSERT INTO tolls VALUES (?, ?, ?, ?, ?, ?, ?, ?)');
    this.insertResults = readModel.prepare('INSERT INTO results VALUES (?, ?, ?, ?)');
    this.selectTurns = readModel.prepare(`
      SELECT turn, sum(begun) AS games, sum(wounds) AS wounds, sum(eliminations) AS eliminations,
        sum(enemiesDown) AS enemiesDown
      FROM tolls m ${COUNTING} GROUP BY turn`);
    this.selectResults = readModel.prepare(
      `SELECT m.campaign, results FROM results m ${COUNTING} ORDER BY c.key, m.depth`,
    );
    this.partsOf = partsIn(readModel);
  }

  add(campaign: string, { number, depth }: Place, { turns, results }: MomentIndex): void {
    for (const { turn, begun, wounds, eliminations, enemiesDown } of turns)
      this.insertToll.run(campaign, number, turn, depth, Number(begun), wounds, eliminations, enemiesDown);
    if (results.length) this.insertResults.run(campaign, number, depth, JSON.stringify(results));
  }

  *turns(squad: string, game: GameId): PausableWork<TurnTotals[]> {
    const totals = new Map<number, TurnTotals>();
    for (const part of this.partsOf(squad, game)) {
      for (const row of this.selectTurns.all(part)) totals.set(row.turn, sumOf(row, totals.get(row.turn)));
      yield;
    }
    return [...totals.values()]
      .map((each) => ({ ...each, games: Math.max(1, each.games) }))
      .sort((a, b) => a.turn - b.turn);
  }

  /** The most played first. */
  *winRates(squad: string, game: GameId): PausableWork<WinRate[]> {
    const standing = new Map<string, GameResult>();
    for (const part of this.partsOf(squad, game)) {
      for (const { campaign, results } of this.selectResults.all(part)) {
        for (const result of revive<GameResult[]>(results))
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

function sumOf(one: TurnTotals, other: TurnTotals | undefined): TurnTotals {
  if (!other) return one;
  return {
    turn: one.turn,
    games: one.games + other.games,
    wounds: one.wounds + other.wounds,
    eliminations: one.eliminations + other.eliminations,
    enemiesDown: one.enemiesDown + other.enemiesDown,
  };
}
