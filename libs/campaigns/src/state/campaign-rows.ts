import { Failure, ReadModel, type Page, type PageRequest } from '@debrief/journal';
import { Injectable } from '@nestjs/common';
import type { Statement } from 'better-sqlite3';
import type { Campaign } from '../campaign';
import { say } from '../locales/say';

type Row = Omit<Campaign, 'archived'> & { readonly archived: number; readonly key: number };

interface Filter {
  readonly squad: string;
  readonly archived: number | null;
}

const FILTER = 'squad = @squad AND (@archived IS NULL OR archived = @archived)';

/** The projected campaigns. `key` follows the order in which they were started. */
@Injectable()
export class CampaignRows {
  private readonly select: Statement<[string], Row>;
  private readonly insert: Statement<[Pick<Campaign, 'id' | 'squad' | 'game' | 'name' | 'startedAt'>]>;
  private readonly insertSeed: Statement<[string, string]>;
  private readonly selectSeed: Statement<[string], { seed: string }>;
  private readonly update: Statement<[number, number, number, number, string]>;
  private readonly selectPage: Statement<[Filter & { before: number; limit: number }], Row>;
  private readonly count: Statement<[Filter], { total: number }>;

  constructor(readModel: ReadModel) {
    readModel.define(`
      CREATE TABLE IF NOT EXISTS campaigns (
        key INTEGER PRIMARY KEY, id TEXT UNIQUE, squad TEXT, game TEXT, name TEXT, startedAt TEXT,
        archived INTEGER, version INTEGER, head INTEGER, moments INTEGER
      );
      CREATE INDEX IF NOT EXISTS campaigns_of_squad ON campaigns (squad);
      CREATE TABLE IF NOT EXISTS seeds (campaign TEXT PRIMARY KEY, seed TEXT) WITHOUT ROWID`);
    this.insertSeed = readModel.prepare('INSERT INTO seeds VALUES (?, ?)');
    this.selectSeed = readModel.prepare('SELECT seed FROM seeds WHERE campaign = ?');
    this.select = readModel.prepare('SELECT * FROM campaigns WHERE id = ?');
    this.insert = readModel.prepare(
      'INSERT INTO campaigns VALUES (NULL, @id, @squad, @game, @name, @startedAt, 0, 0, 0, 0)',
    );
    this.update = readModel.prepare(
      'UPDATE campaigns SET archived = ?, version = ?, head = ?, moments = ? WHERE id = ?',
    );
    this.selectPage = readModel.prepare(
      `SELECT * FROM campaigns WHERE ${FILTER} AND key < @before ORDER BY key DESC LIMIT @limit`,
    );
    this.count = readModel.prepare(`SELECT count(*) AS total FROM campaigns WHERE ${FILTER}`);
  }

  add(campaign: Pick<Campaign, 'id' | 'squad' | 'game' | 'name' | 'startedAt'>, seed: string): void {
    this.insert.run(campaign);
    this.insertSeed.run(campaign.id, seed);
  }

  /** Kept apart, so that no campaign on its way to a reply carries it. */
  seed(id: string): string {
    const row = this.selectSeed.get(id);
    if (!row) throw new Failure('NOT_FOUND', say('campaign.unknown'));
    return row.seed;
  }

  save({ archived, version, head, moments, id }: Campaign): void {
    this.update.run(Number(archived), version, head, moments, id);
  }

  get(id: string): Campaign {
    const row = this.select.get(id);
    if (!row) throw new Failure('NOT_FOUND', say('campaign.unknown'));
    return campaignOf(row);
  }

  /** Newest first. */
  page(squad: string, archived: boolean | null, { first, after }: PageRequest): Page<Campaign> {
    const filter = { squad, archived: archived === null ? null : Number(archived) };
    const rows = this.selectPage.all({ ...filter, before: after ?? Number.MAX_SAFE_INTEGER, limit: first + 1 });
    return {
      items: rows.slice(0, first).map((row) => ({ cursor: row.key, item: campaignOf(row) })),
      more: rows.length > first,
      total: this.count.get(filter)?.total ?? 0,
    };
  }
}

function campaignOf(row: Row): Campaign {
  return { ...row, archived: row.archived === 1 };
}
