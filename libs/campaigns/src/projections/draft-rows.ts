import type { GameId } from '@debrief/game';
import { ReadModel } from '@debrief/journal';
import { Injectable } from '@nestjs/common';

interface Draft {
  readonly version: number;
  readonly game: GameId;
  /** The number of its last moment. */
  readonly last: number;
}

const TABLES = `
  CREATE TABLE drafts (
    campaign TEXT, number INTEGER, version INTEGER, game TEXT, hash TEXT, PRIMARY KEY (campaign, number)
  ) WITHOUT ROWID`;

/**
 * The first appends of each batch of moments. Their moments are projected as they come, so that no append has much to project.
 * They have no hash, and cannot be read, until the batch's last append gives them its hash.
 */
@Injectable()
export class DraftRows {
  private readonly insert = this.readModel.prepare<[string, number, number, GameId]>(
    'INSERT INTO drafts VALUES (?, ?, ?, ?, NULL)',
  );
  private readonly selectPending = this.readModel.prepare<[string], Draft>(
    'SELECT version, game, number AS last FROM drafts WHERE campaign = ? AND hash IS NULL ORDER BY number DESC LIMIT 1',
  );
  private readonly update = this.readModel.prepare<[string, string]>(
    'UPDATE drafts SET hash = ? WHERE campaign = ? AND hash IS NULL',
  );
  private readonly removals = ['drafts', 'moments', 'jumps', 'snapshots', 'turn_counts', 'results', 'span_entries'].map(
    (table) => this.readModel.prepare<[string, number]>(`DELETE FROM ${table} WHERE campaign = ? AND number >= ?`),
  );

  constructor(private readonly readModel: ReadModel) {
    readModel.define(TABLES);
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
