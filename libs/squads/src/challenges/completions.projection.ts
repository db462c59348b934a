import { verdictCounts, replaceAudits, type Audit, type GameId, type Progress, type Verdict } from '@debrief/game';
import { ReadModel, parseStoredJson, RowCache, type Statement } from '@debrief/journal';
import { Injectable } from '@nestjs/common';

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

/** When a challenge, or one of its boxes, was first earned by play that still counts. */
export interface Earning {
  readonly challenge: string;
  readonly box: string | null;
  readonly verdict: Verdict;
  readonly at: string;
  readonly campaignId: string;
  readonly span: number;
  /** The last moment of its evidence. */
  readonly moment: number | null;
}

/** A `weight` of at least this counts. */
const least = (provenOnly: boolean): number => (provenOnly ? 2 : 1);

const PROGRESSES_KEPT = 2000;

interface Row {
  campaign: string;
  span: number;
  challenge: string;
  box: string | null;
  squad: string;
  game: GameId;
  verdict: Verdict;
  weight: number;
  at: string;
  audit: string;
}

/**
 * Challenge completion and medal progress. Both follow the campaigns' heads, so the campaigns' projection feeds them,
 * inside its own transaction and under its checkpoint.
 */
@Injectable()
export class CompletionsProjection {
  private readonly deleteSpan: Statement<[string, number], Pick<Row, 'audit'>>;
  private readonly insert: Statement<[Row]>;
  private readonly selectAudits: Statement<
    [AuditFilter & { squad: string; least: number }],
    Pick<Row, 'campaign' | 'audit'>
  >;
  private readonly selectEarnings: Statement<[string, GameId, number], Earning>;
  private readonly selectProgress: Statement<[string, GameId, number], { progress: string }>;
  private readonly replaceProgress: Statement<[string, GameId, number, string]>;
  private readonly progresses: RowCache<Progress>;

  constructor(readModel: ReadModel) {
    readModel.define(`
      CREATE TABLE completions (
        campaign TEXT, span INTEGER, challenge TEXT, box TEXT, squad TEXT, game TEXT, verdict TEXT, weight INTEGER,
        at TEXT, audit TEXT, PRIMARY KEY (campaign, span, challenge)
      ) WITHOUT ROWID;
      CREATE INDEX completions_in_order
        ON completions (squad, game, challenge, at, campaign, span, weight, box);
      CREATE TABLE medal_progress (squad TEXT, game TEXT, least INTEGER, progress TEXT, PRIMARY KEY (squad, game, least))`);
    this.deleteSpan = readModel.prepare('DELETE FROM completions WHERE campaign = ? AND span = ? RETURNING audit');
    this.insert = readModel.prepare(
      'INSERT INTO completions VALUES (@campaign, @span, @challenge, @box, @squad, @game, @verdict, @weight, @at, @audit)',
    );
    // Two walks of the index, where one would sort every audit of the challenge.
    const weighing = (comparison: string): string => `SELECT * FROM (
      SELECT campaign, audit FROM completions WHERE squad = @squad AND game = @game AND challenge = @challenge
      AND (@box IS NULL OR box = @box) AND weight ${comparison} @least ORDER BY at, campaign, span LIMIT @first + @skip
    )`;
    this.selectAudits = readModel.prepare(`${weighing('>=')} UNION ALL ${weighing('<')} LIMIT @first OFFSET @skip`);
    this.selectEarnings = readModel.prepare(`
      SELECT challenge, box, verdict, at, campaign AS campaignId, span, audit ->> '$.evidence[#-1]' AS moment FROM (
        SELECT *, row_number() OVER (PARTITION BY challenge, box ORDER BY at, campaign, span) AS place
        FROM completions WHERE squad = ? AND game = ? AND weight >= ?
      ) WHERE place = 1 ORDER BY at, challenge, box`);
    this.selectProgress = readModel.prepare(
      'SELECT progress FROM medal_progress WHERE squad = ? AND game = ? AND least = ?',
    );
    this.replaceProgress = readModel.prepare('REPLACE INTO medal_progress VALUES (?, ?, ?, ?)');
    this.progresses = new RowCache(readModel, { most: PROGRESSES_KEPT });
  }

  /** Puts a span's audits in place of those it had, which it returns. `reachedAt` tells when an audit got its verdict. */
  settle(campaign: CampaignKey, span: number, audits: readonly Audit[], reachedAt: (audit: Audit) => string): Audit[] {
    const { id, squad, game } = campaign;
    const gone = this.deleteSpan.all(id, span).map(({ audit }) => parseStoredJson<Audit>(audit));
    if (!gone.length && !audits.length) return gone;
    for (const audit of audits) {
      const { challenge, box, verdict } = audit;
      const filed = {
        weight: Number(verdictCounts(verdict)) + Number(verdictCounts(verdict, true)),
        at: reachedAt(audit),
        audit: JSON.stringify(audit),
      };
      this.insert.run({ campaign: id, span, challenge, box, squad, game, verdict, ...filed });
    }
    for (const provenOnly of [false, true]) {
      const progress = replaceAudits(this.progress(squad, game, provenOnly), gone, audits, provenOnly);
      this.replaceProgress.run(squad, game, least(provenOnly), JSON.stringify(progress));
      this.progresses.set(`${game}/${provenOnly}/${squad}`, progress);
    }
    return gone;
  }

  progress(squad: string, game: GameId, provenOnly: boolean): Progress {
    return this.progresses.get(`${game}/${provenOnly}/${squad}`, () => {
      const row = this.selectProgress.get(squad, game, least(provenOnly));
      return row ? parseStoredJson<Progress>(row.progress) : {};
    });
  }

  /** Oldest first. */
  earnings(squad: string, game: GameId, provenOnly: boolean): Earning[] {
    return this.selectEarnings.all(squad, game, least(provenOnly));
  }

  /** Those that count come first, and among them the one that scored. */
  audits(squad: string, filter: AuditFilter, provenOnly: boolean): FiledAudit[] {
    const rows = this.selectAudits.all({ ...filter, squad, least: least(provenOnly) });
    return rows.map(({ campaign, audit }) => ({ ...parseStoredJson<Audit>(audit), campaignId: campaign }));
  }
}
