import { progressAfterChanges, type GameId, type Progress, type VerdictChange } from '@debrief/game';
import { pageOf, parseStoredJson, ReadModel, type Page, type PageRequest } from '@debrief/journal';
import { Injectable } from '@nestjs/common';
import type { CampaignKey } from './completions.projection';

export const verdictCauses = ['play', 'undo', 'redo', 'rewind', 'amendment'] as const;

/** What moved a campaign's head. */
export interface HeadChange {
  readonly cause: (typeof verdictCauses)[number];
  readonly at: string;
  readonly by: string | null;
  /** The moment that was played, undone, redone or rewound to, or that closes the amendment. */
  readonly moment: number;
}

export interface LoggedChange extends VerdictChange, HeadChange {
  readonly campaignId: string;
  readonly game: GameId;
}

/** A terrain or mission of a campaign, and when players say that it was played. */
interface DatedPlay {
  readonly play: number;
  readonly playedAt: string | null;
}

export interface ChangeFilter {
  readonly game: GameId;
  readonly challenge: string;
  readonly box: string | null;
  /** Null for all of the squad's. */
  readonly played: { readonly campaignId: string; readonly span: number } | null;
}

type Where = Omit<ChangeFilter, 'played'> & { squad: string; campaign: string | null; span: number | null };

const WHERE = `squad = @squad AND game = @game AND challenge = @challenge AND (@box IS NULL OR box = @box)
  AND iif(@campaign IS NULL, NOT discarded, campaign = @campaign AND span = @span)`;

/**
 * Every change of a verdict, in the order of the log. Unlike the completions it forgets nothing that was undone. The
 * changes of a discarded campaign show only in that campaign.
 */
@Injectable()
export class VerdictLog {
  private readonly insert = this.readModel.prepare<[LoggedChange & DatedPlay & { squad: string; json: string }]>(`
    INSERT INTO verdict_log VALUES (
      (SELECT coalesce(max(key), 0) + 1 FROM verdict_log WHERE squad = @squad),
      @squad, @game, @challenge, @box, @campaignId, @span, @at, @play, @playedAt, @json, 0
    )`);
  private readonly updateDate = this.readModel.prepare<[string | null, string, string, number]>(
    'UPDATE verdict_log SET playedAt = ? WHERE squad = ? AND campaign = ? AND play = ?',
  );
  private readonly updateDiscarded = this.readModel.prepare<[number, string, string]>(
    'UPDATE verdict_log SET discarded = ? WHERE squad = ? AND campaign = ?',
  );
  private readonly selectPage = this.readModel.prepare<
    [Where & { before: number; limit: number }],
    { key: number; change: string }
  >(`SELECT key, change FROM verdict_log WHERE ${WHERE} AND key < @before ORDER BY key DESC LIMIT @limit`);
  private readonly count = this.readModel.prepare<[Where], { total: number }>(
    `SELECT count(*) AS total FROM verdict_log WHERE ${WHERE}`,
  );
  private readonly selectUntil = this.readModel.prepare<
    [string, GameId, string],
    Pick<VerdictChange, 'challenge' | 'box' | 'before' | 'after'>
  >(`
      SELECT challenge, box, change ->> 'before' AS before, change ->> 'after' AS after
      FROM verdict_log WHERE squad = ? AND game = ? AND NOT discarded
      AND iif(date(playedAt) != date(at), playedAt, at) <= ?`);

  constructor(private readonly readModel: ReadModel) {
    readModel.define(`
      CREATE TABLE verdict_log (
        key INTEGER, squad TEXT, game TEXT, challenge TEXT, box TEXT, campaign TEXT, span INTEGER,
        at TEXT, play INTEGER, playedAt TEXT, change TEXT, discarded INTEGER, PRIMARY KEY (squad, key)
      );
      CREATE INDEX verdicts_of_challenge ON verdict_log (squad, game, challenge, key)`);
  }

  add(
    { id, squad, game }: CampaignKey,
    changes: readonly VerdictChange[],
    headChange: HeadChange,
    play: DatedPlay,
  ): void {
    for (const change of changes) {
      const logged: LoggedChange = { ...change, ...headChange, campaignId: id, game };
      this.insert.run({ ...logged, ...play, squad, json: JSON.stringify(logged) });
    }
  }

  redate({ id, squad }: CampaignKey, { play, playedAt }: DatedPlay): void {
    this.updateDate.run(playedAt, squad, id, play);
  }

  setDiscarded({ id, squad }: CampaignKey, discarded: boolean): void {
    this.updateDiscarded.run(Number(discarded), squad, id);
  }

  /** Newest first. */
  page(squad: string, { played, ...filter }: ChangeFilter, { first, after }: PageRequest): Page<LoggedChange> {
    const where = { ...filter, squad, campaign: played?.campaignId ?? null, span: played?.span ?? null };
    const rows = this.selectPage.all({ ...where, before: after ?? Number.MAX_SAFE_INTEGER, limit: first + 1 });
    const items = rows.map(({ key, change }) => ({ cursor: key, item: parseStoredJson<LoggedChange>(change) }));
    return pageOf(items, first, this.count.get(where)?.total ?? 0);
  }

  /** As the sheet stood then, whatever was undone or amended since. A play that was given a date counts from that date. */
  progressAt(squad: string, game: GameId, at: Date, provenOnly: boolean): Progress {
    return progressAfterChanges({}, this.selectUntil.all(squad, game, at.toISOString()), provenOnly);
  }
}
