import { ReadModel } from '@debrief/journal';
import { Injectable } from '@nestjs/common';
import type { Statement } from 'better-sqlite3';

const TABLES = `
  CREATE TABLE IF NOT EXISTS campaigns (
    key INTEGER PRIMARY KEY, id TEXT UNIQUE, squad TEXT, game TEXT, name TEXT, startedAt TEXT, source TEXT,
    floor INTEGER, imported TEXT, archived INTEGER, version INTEGER, head INTEGER, depth INTEGER, moments INTEGER,
    drafts INTEGER, undone INTEGER, revealed INTEGER, paper INTEGER
  );
  CREATE INDEX IF NOT EXISTS campaigns_of_squad ON campaigns (squad);
  CREATE TABLE IF NOT EXISTS seeds (campaign TEXT PRIMARY KEY, seed TEXT) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS moments (
    campaign TEXT, number INTEGER, parent INTEGER, depth INTEGER, amends INTEGER, at TEXT, by TEXT, hash TEXT,
    span INTEGER, turn INTEGER, edit TEXT, tags TEXT, happening TEXT, minutes TEXT, PRIMARY KEY (campaign, number)
  );
  CREATE INDEX IF NOT EXISTS jumps ON moments (campaign, number, parent) WHERE parent IS NOT number - 1;
  CREATE TABLE IF NOT EXISTS lines (
    campaign TEXT, depth INTEGER, first INTEGER, last INTEGER, PRIMARY KEY (campaign, depth)
  ) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS undone (
    campaign TEXT, place INTEGER, head INTEGER, moment INTEGER, PRIMARY KEY (campaign, place)
  ) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS drafts (
    campaign TEXT, number INTEGER, version INTEGER, game TEXT, hash TEXT, PRIMARY KEY (campaign, number)
  ) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS snapshots (campaign TEXT, number INTEGER, snapshot TEXT, PRIMARY KEY (campaign, number));
  CREATE TABLE IF NOT EXISTS tolls (
    campaign TEXT, number INTEGER, turn INTEGER, depth INTEGER, begun INTEGER, wounds INTEGER, eliminations INTEGER,
    enemiesDown INTEGER, PRIMARY KEY (campaign, number, turn)
  ) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS results (
    campaign TEXT, number INTEGER, depth INTEGER, results TEXT, PRIMARY KEY (campaign, number)
  )`;

/** The read model with every table of the campaigns in it, so that a statement can join any of them. */
@Injectable()
export class CampaignTables {
  constructor(private readonly readModel: ReadModel) {
    readModel.define(TABLES);
  }

  prepare<Params extends unknown[], Row = never>(sql: string): Statement<Params, Row> {
    return this.readModel.prepare(sql);
  }
}
