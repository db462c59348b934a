import { revive } from '@debrief/journal';
import { Injectable } from '@nestjs/common';
import type { Statement } from 'better-sqlite3';
import type { WholeCopy } from '../campaign';
import { CampaignTables } from './campaign-tables';

/** Holds the moments of a graft's first appends until its last one comes. */
@Injectable()
export class DraftRows {
  private readonly insert: Statement<[string, number, string]>;
  private readonly selectLast: Statement<[string], { version: number | null }>;
  private readonly selectFrom: Statement<[string, number], { moments: string }>;
  private readonly remove: Statement<[string]>;

  constructor(readModel: CampaignTables) {
    this.insert = readModel.prepare('INSERT INTO drafts VALUES (?, ?, ?)');
    this.selectLast = readModel.prepare('SELECT max(version) AS version FROM drafts WHERE campaign = ?');
    this.selectFrom = readModel.prepare(
      'SELECT moments FROM drafts WHERE campaign = ? AND version >= ? ORDER BY version',
    );
    this.remove = readModel.prepare('DELETE FROM drafts WHERE campaign = ?');
  }

  add(campaign: string, version: number, moments: readonly WholeCopy[]): void {
    this.insert.run(campaign, version, JSON.stringify(moments));
  }

  lastVersion(campaign: string): number {
    return this.selectLast.get(campaign)?.version ?? 0;
  }

  /** Gives the moments drafted from a version on, and forgets all drafts: earlier ones were abandoned. */
  take(campaign: string, version: number): WholeCopy[] {
    const rows = this.selectFrom.all(campaign, version);
    this.remove.run(campaign);
    return rows.flatMap(({ moments }) => revive<WholeCopy[]>(moments));
  }
}
