import { counts, replaceAudits, type Audit, type GameId, type Progress, type Verdict } from '@debrief/game';
import { ReadModel, revive } from '@debrief/journal';
import { Injectable } from '@nestjs/common';
import type { Statement } from 'better-sqlite3';

export interface CampaignKey {
  readonly id: string;
  readonly squad: string;
  readonly game: GameId;
}

export interface FiledAudit extends Audit {
  readonly campaignId: string;
}

export interface AuditFilter {
  readonly game: GameId;
  readonly challenge: string;
  /** Null for all of the challenge's boxes. */
  readonly box: string | null;
  readonly first: number;
  readonly skip: number;
}

interface Row {
  campaign: string;
  span: number;
  challenge: string;
  box: string | null;
  squad: string;
  game: GameId;
  verdict: Verdict;
  counts: number;
  at: string;
  audit: string;
}

/**
 * Challenge completion and medal progress. Both follow the campaigns' heads, so the campaigns' projection feeds them,
 * inside its own transaction and under its checkpoint.
 */
@Injectable()
export class CompletionsProjection {
  private readonly deleteSpan: Statement<[string, number], Pick<Row, 'challenge' | 'box' | 'verdict'>>;
  private readonly insert: Statement<[Row]>;
  private readonly selectAudits: Statement<[AuditFilter & { squad: string }], Pick<Row, 'campaign' | 'audit'>>;
  private readonly selectProgress: Statement<[string, GameId], { progress: string }>;
  private readonly replaceProgress: Statement<[string, GameId, string]>;

  constructor(readModel: ReadModel) {
    readModel.define(`
      CREATE TABLE IF NOT EXISTS completions (
        campaign TEXT, span INTEGER, challenge TEXT, box TEXT, squad TEXT, game TEXT, verdict TEXT, counts INTEGER,
        at TEXT, audit TEXT, PRIMARY KEY (campaign, span, challenge)
      );
      CREATE INDEX IF NOT EXISTS completions_in_order
        ON completions (squad, game, challenge, counts DESC, at, campaign, span);
      CREATE TABLE IF NOT EXISTS medal_progress (squad TEXT, game TEXT, progress TEXT, PRIMARY KEY (squad, game))`);
    this.deleteSpan = readModel.prepare(
      'DELETE FROM completions WHERE campaign = ? AND span = ? RETURNING challenge, box, verdict',
    );
    this.insert = readModel.prepare(
      'INSERT INTO completions VALUES (@campaign, @span, @challenge, @box, @squad, @game, @verdict, @counts, @at, @audit)',
    );
    this.selectAudits = readModel.prepare(`
      SELECT campaign, audit FROM completions
      WHERE squad = @squad AND game = @game AND challenge = @challenge AND (@box IS NULL OR box = @box)
      ORDER BY counts DESC, at, campaign, span LIMIT @first OFFSET @skip`);
    this.selectProgress = readModel.prepare('SELECT progress FROM medal_progress WHERE squad = ? AND game = ?');
    this.replaceProgress = readModel.prepare('REPLACE INTO medal_progress VALUES (?, ?, ?)');
  }

  /** Puts a span's audits in place of those it had. `reachedAt` tells when an audit got its verdict. */
  settle(campaign: CampaignKey, span: number, audits: readonly Audit[], reachedAt: (audit: Audit) => string): void {
    const { id, squad, game } = campaign;
    const gone = this.deleteSpan.all(id, span);
    for (const audit of audits) {
      const { challenge, box, verdict } = audit;
      const filed = { counts: Number(counts(verdict)), at: reachedAt(audit), audit: JSON.stringify(audit) };
      this.insert.run({ campaign: id, span, challenge, box, squad, game, verdict, ...filed });
    }
    this.replaceProgress.run(squad, game, JSON.stringify(replaceAudits(this.progress(squad, game), gone, audits)));
  }

  progress(squad: string, game: GameId): Progress {
    const row = this.selectProgress.get(squad, game);
    return row ? revive<Progress>(row.progress) : {};
  }

  /** Those that count come first, and among them the one that scored. */
  audits(squad: string, filter: AuditFilter): FiledAudit[] {
    const rows = this.selectAudits.all({ ...filter, squad });
    return rows.map(({ campaign, audit }) => ({ ...revive<Audit>(audit), campaignId: campaign }));
  }
}
