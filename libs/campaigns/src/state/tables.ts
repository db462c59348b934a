import { emptyTable, enter, Games, type Table } from '@debrief/game';
import { revive } from '@debrief/journal';
import { foldTo, SNAPSHOT_EVERY, type Place } from '@debrief/timeline';
import { Injectable } from '@nestjs/common';
import type { Statement } from 'better-sqlite3';
import { LRUCache } from 'lru-cache';
import type { Campaign, Moment } from '../campaign';
import { MomentRows } from './moment-rows';
import { CampaignTables } from './campaign-tables';

const CACHED_TABLES = 2000;

/** A campaign at any moment. A moment never changes, so neither snapshots nor the cache ever go stale. */
@Injectable()
export class Tables {
  private readonly cache = new LRUCache<string, Table>({ max: CACHED_TABLES });
  private readonly select: Statement<[string, number], { snapshot: string }>;
  private readonly insert: Statement<[string, number, string]>;

  constructor(
    readModel: CampaignTables,
    private readonly games: Games,
    private readonly moments: MomentRows,
  ) {
    this.select = readModel.prepare('SELECT snapshot FROM snapshots WHERE campaign = ? AND number = ?');
    this.insert = readModel.prepare('INSERT INTO snapshots VALUES (?, ?, ?)');
  }

  /** Null is the table before the first moment. */
  at(campaign: Campaign, number: number | null): Table {
    const game = this.games.get(campaign.game);
    if (number === null) return emptyTable(game);
    const table = foldTo<Table, Moment>(number, {
      initial: emptyTable(game),
      known: (at) => this.cache.get(`${campaign.id}/${at}`) ?? this.snapshot(campaign.id, at),
      load: (at) => this.moments.get(campaign.id, at),
      step: (before, moment) => enter(game, before, moment),
    });
    this.cache.set(`${campaign.id}/${number}`, table);
    return table;
  }

  add(campaign: Campaign, { number, depth }: Place, table: Table): void {
    this.cache.set(`${campaign.id}/${number}`, table);
    if (depth % SNAPSHOT_EVERY === 0) this.insert.run(campaign.id, number, JSON.stringify(table));
  }

  private snapshot(campaign: string, number: number): Table | undefined {
    const row = this.select.get(campaign, number);
    return row && revive<Table>(row.snapshot);
  }
}
