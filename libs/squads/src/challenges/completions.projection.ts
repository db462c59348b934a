import { replaceAudits, verdictCounts, type Audit, type GameId, type Progress, type Verdict } from '@debrief/game';
import { parseStoredJson, ReadModel, RowCache } from '@debrief/journal';
import { Injectable } from '@nestjs/common';

export interface CampaignKey {
  readonly id: string;
  readonly squad: string;
  readonly game: GameId;
}

export interface StoredAudit extends Audit {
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
export interface EarnedChallenge {
  readonly challenge: string;
  readonly box: string | null;
  readonly verdict: Verdict;
  readonly at: string;
  readonly campaignId: string;
  readonly span: number;
  /** The last moment of its evidence. */
  readonly moment: number | null;
}

/** The least `weight` that counts. A proven audit weighs 2, an attested one 1, and any other 0. */
const least = (provenOnly: boolean): number => (provenOnly ? 2 : 1);

/** Audits that count and those that do not are read in two walks of the index. One query would have to sort them all. */
const auditsByWeight = (comparison: string): string => `SELECT * FROM (
  SELECT campaign, audit FROM completions WHERE squad = @squad AND game = @game AND challenge = @challenge
  AND (@box IS NULL OR box = @box) AND weight ${comparison} @least ORDER BY at, campaign, span LIMIT @first + @skip
)`;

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
  private readonly deleteSpan = this.readModel.prepare<[string, number], Pick<Row, 'audit'>>(
    'DELETE FROM completions WHERE campaign = ? AND span = ? RETURNING audit',
  );
  private readonly insert = this.readModel.prepare<[Row]>(
    'INSERT INTO completions VALUES (@campaign, @span, @challenge, @box, @squad, @game, @verdict, @weight, @at, @audit)',
  );
  private readonly selectAudits = this.readModel.prepare<
    [AuditFilter & { squad: string; least: number }],
    Pick<Row, 'campaign' | 'audit'>
  >(`${auditsByWeight('>=')} UNION ALL ${auditsByWeight('<')} LIMIT @first OFFSET @skip`);
  private readonly selectEarned = this.readModel.prepare<[string, GameId, number], EarnedChallenge>(`
      SELECT challenge, box, verdict, at, campaign AS campaignId, span, audit ->> '$.evidence[#-1]' AS moment FROM (
        SELECT *, row_number() OVER (PARTITION BY challenge, box ORDER BY at, campaign, span) AS place
        FROM completions WHERE squad = ? AND game = ? AND weight >= ?
      ) WHERE place = 1 ORDER BY at, challenge, box`);
  private readonly selectProgress = this.readModel.prepare<[string, GameId, number], { progress: string }>(
    'SELECT progress FROM medal_progress WHERE squad = ? AND game = ? AND least = ?',
  );
  private readonly replaceProgress = this.readModel.prepare<[string, GameId, number, string]>(
    'REPLACE INTO medal_progress VALUES (?, ?, ?, ?)',
  );
  private readonly progresses = new RowCache<Progress>(this.readModel, { most: PROGRESSES_KEPT });

  constructor(private readonly readModel: ReadModel) {
    readModel.define(`
      CREATE TABLE completions (
        campaign TEXT, span INTEGER, challenge TEXT, box TEXT, squad TEXT, game TEXT, verdict TEXT, weight INTEGER,
        at TEXT, audit TEXT, PRIMARY KEY (campaign, span, challenge)
      ) WITHOUT ROWID;
      CREATE INDEX completions_in_order
        ON completions (squad, game, challenge, at, campaign, span, weight, box);
      CREATE TABLE medal_progress (squad TEXT, game TEXT, least INTEGER, progress TEXT, PRIMARY KEY (squad, game, least))`);
  }

  /** Replaces a span's audits, and returns the old ones. `reachedAt` tells when an audit got its verdict. */
  replaceAudits(
    campaign: CampaignKey,
    span: number,
    audits: readonly Audit[],
    reachedAt: (audit: Audit) => string,
  ): Audit[] {
    const { id, squad, game } = campaign;
    const removed = this.deleteSpan.all(id, span).map(({ audit }) => parseStoredJson<Audit>(audit));
    if (!removed.length && !audits.length) return removed;
    for (const audit of audits) {
      const { challenge, box, verdict } = audit;
      const stored = {
        weight: Number(verdictCounts(verdict)) + Number(verdictCounts(verdict, true)),
        at: reachedAt(audit),
        audit: JSON.stringify(audit),
      };
      this.insert.run({ campaign: id, span, challenge, box, squad, game, verdict, ...stored });
    }
    for (const provenOnly of [false, true]) {
      const progress = replaceAudits(this.progress(squad, game, provenOnly), removed, audits, provenOnly);
      this.replaceProgress.run(squad, game, least(provenOnly), JSON.stringify(progress));
      this.progresses.set(`${game}/${provenOnly}/${squad}`, progress);
    }
    return removed;
  }

  progress(squad: string, game: GameId, provenOnly: boolean): Progress {
    return this.progresses.get(`${game}/${provenOnly}/${squad}`, () => {
      const row = this.selectProgress.get(squad, game, least(provenOnly));
      return row ? parseStoredJson<Progress>(row.progress) : {};
    });
  }

  /** Oldest first. */
  earnedChallenges(squad: string, game: GameId, provenOnly: boolean): EarnedChallenge[] {
    return this.selectEarned.all(squad, game, least(provenOnly));
  }

  /** Audits that count come first, oldest first, so the first is the one that scored. */
  audits(squad: string, filter: AuditFilter, provenOnly: boolean): StoredAudit[] {
    const rows = this.selectAudits.all({ ...filter, squad, least: least(provenOnly) });
    return rows.map(({ campaign, audit }) => ({ ...parseStoredJson<Audit>(audit), campaignId: campaign }));
  }
}
