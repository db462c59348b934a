import { ReadModel, type Cache, type Statement } from '@debrief/journal';
import { Injectable } from '@nestjs/common';

const TABLES = `
  CREATE TABLE campaigns (
    key INTEGER, id TEXT PRIMARY KEY, squad TEXT, game TEXT, name TEXT, startedAt TEXT, source TEXT,
    floor INTEGER, imported TEXT, archived INTEGER, version INTEGER, head INTEGER, depth INTEGER, moments INTEGER,
    drafts INTEGER, undone INTEGER, revealed INTEGER, paper INTEGER
  ) WITHOUT ROWID;
  CREATE INDEX campaigns_of_squad ON campaigns (squad, key);
  CREATE TABLE seeds (campaign TEXT PRIMARY KEY, seed TEXT) WITHOUT ROWID;
  CREATE TABLE moments (
    campaign TEXT, number INTEGER, parent INTEGER, depth INTEGER, amends INTEGER, at TEXT, by TEXT, hash TEXT,
    span INTEGER, turn INTEGER, edit TEXT, tags TEXT, happening TEXT, minutes TEXT, PRIMARY KEY (campaign, number)
  );
  CREATE TABLE jumps (campaign TEXT, number INTEGER, parent INTEGER, PRIMARY KEY (campaign, number)) WITHOUT ROWID;
  CREATE TABLE lines (
    campaign TEXT, depth INTEGER, first INTEGER, last INTEGER, PRIMARY KEY (campaign, depth)
  ) WITHOUT ROWID;
  CREATE TABLE undone (
    campaign TEXT, place INTEGER, head INTEGER, moment INTEGER, PRIMARY KEY (campaign, place)
  ) WITHOUT ROWID;
  CREATE TABLE drafts (
    campaign TEXT, number INTEGER, version INTEGER, game TEXT, hash TEXT, PRIMARY KEY (campaign, number)
  ) WITHOUT ROWID;
  CREATE TABLE snapshots (campaign TEXT, number INTEGER, snapshot TEXT, PRIMARY KEY (campaign, number));
  CREATE TABLE results (
    campaign TEXT, number INTEGER, depth INTEGER, results TEXT, PRIMARY KEY (campaign, number)
  )`;

/** The read model with every table of the campaigns in it, so that a statement can join any of them. */
@Injectable()
export class CampaignTables {
  constructor(private readonly readModel: ReadModel) {
    readModel.define(TABLES);
  }

  addCache(cache: Cache): void {
    this.readModel.addCache(cache);
  }

  prepare<Params extends unknown[], Row = never>(sql: string): Statement<Params, Row> {
    return this.readModel.prepare(sql);
  }
}
