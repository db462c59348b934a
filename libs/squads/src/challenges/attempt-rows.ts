import type { Attempt, GameId } from '@debrief/game';
import { parseStoredJson, ReadModel } from '@debrief/journal';
import { Injectable } from '@nestjs/common';
import type { CampaignKey } from './completions.projection';

export interface StoredAttempt extends Attempt {
  readonly campaignId: string;
}

/** How near each terrain or mission came to each challenge. The campaigns' projection feeds it, as it does completions. */
@Injectable()
export class AttemptRows {
  private readonly deleteSpan = this.readModel.prepare<[string, number]>(
    'DELETE FROM attempts WHERE campaign = ? AND span = ?',
  );
  private readonly insert = this.readModel.prepare<(string | number | null)[]>(
    'INSERT INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
  );
  private readonly selectBest = this.readModel.prepare<
    [string, GameId, string, string | null],
    { campaign: string; attempt: string }
  >(`SELECT campaign, attempt FROM attempts WHERE squad = ? AND game = ? AND challenge = ? AND box IS ?
     ORDER BY closeness DESC, held DESC, at, campaign, span LIMIT 1`);

  constructor(private readonly readModel: ReadModel) {
    readModel.define(`
      CREATE TABLE attempts (
        campaign TEXT, span INTEGER, challenge TEXT, box TEXT, squad TEXT, game TEXT, closeness REAL, held INTEGER,
        at TEXT, attempt TEXT, PRIMARY KEY (campaign, span, challenge)
      ) WITHOUT ROWID;
      CREATE INDEX attempts_nearest_first
        ON attempts (squad, game, challenge, box, closeness DESC, held DESC, at, campaign, span)`);
  }

  replace(
    { id, squad, game }: CampaignKey,
    span: number,
    attempts: readonly Attempt[],
    timeOf: (moment: number) => string,
  ): void {
    this.deleteSpan.run(id, span);
    for (const attempt of attempts) {
      const { challenge, box, closeness, conditions, moment } = attempt;
      const rank = [closeness, conditions.count, timeOf(moment)];
      this.insert.run(id, span, challenge, box, squad, game, ...rank, JSON.stringify(attempt));
    }
  }

  /** Of equals, the one that was recorded first. */
  best(squad: string, game: GameId, challenge: string, box: string | null): StoredAttempt | undefined {
    const row = this.selectBest.get(squad, game, challenge, box);
    return row && { ...parseStoredJson<Attempt>(row.attempt), campaignId: row.campaign };
  }
}
