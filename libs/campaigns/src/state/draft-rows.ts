import type { GameId } from '@debrief/game';
import type { Statement } from '@debrief/journal';
import { Injectable } from '@nestjs/common';
import { CampaignTables } from './campaign-tables';

interface Draft {
  readonly version: number;
  readonly game: GameId;
  /** The number of its last moment. */
  readonly last: number;
}

/**
 * The first appends of each graft. Their moments are projected as they come, so that no append has much to project.
 * They have no hash, and cannot be read, until the graft's last append gives them its own.
 */
@Injectable()
export class DraftRows {
  private readonly insert: Statement<[string, number, number, GameId]>;
  private readonly selectPending: Statement<[string], Draft>;
  private readonly update: Statement<[string, string]>;
  private readonly removals: Statement<[string, number]>[];

  constructor(readModel: CampaignTables) {
    this.insert = readModel.prepare('INSERT INTO drafts VALUES (?, ?, ?, ?, NULL)');
    this.selectPending = readModel.prepare(
      'SELECT version, game, number AS last FROM drafts WHERE campaign = ? AND hash IS NULL ORDER BY number DESC LIMIT 1',
    );
    this.update = readModel.prepare('UPDATE drafts SET hash = ? WHERE campaign = ? AND hash IS NULL');
    this.removals = ['drafts', 'moments', 'jumps', 'snapshots', 'turn_counts', 'results'].map((table) =>
      readModel.prepare(`DELETE FROM ${table} WHERE campaign = ? AND number >= ?`),
    );
  }

  add(campaign: string, { version, game, last }: Draft): void {
    this.insert.run(campaign, last, version, game);
  }

  /** The newest draft that no last append has followed. */
  pending(campaign: string): Draft | undefined {
    return this.selectPending.get(campaign);
  }

  complete(campaign: string, hash: string): void {
    this.update.run(hash, campaign);
  }

  /** Forgets abandoned drafts, and all that was projected from their moments, the first of which had this number. */
  discard(campaign: string, number: number): void {
    for (const removal of this.removals) removal.run(campaign, number);
  }
}
