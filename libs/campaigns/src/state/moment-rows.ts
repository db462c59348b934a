import type { GameEvent } from '@debrief/game';
import { Failure, ReadModel, revive } from '@debrief/journal';
import { detour, type Place, type Tree } from '@debrief/timeline';
import { Injectable } from '@nestjs/common';
import type { Statement } from 'better-sqlite3';
import type { Campaign, Moment, MomentHeader } from '../campaign';
import { say } from '../locales/say';

type Row = MomentHeader & { readonly events: string };

/** The projected moments of every branch, and each campaign's current line through them. */
@Injectable()
export class MomentRows {
  private readonly select: Statement<[string, number], Row>;
  private readonly selectHeader: Statement<[string, number], MomentHeader>;
  private readonly insert: Statement<[string, number, number | null, number, string, string | null, string, string]>;
  private readonly selectLine: Statement<[string, number], { number: number }>;
  private readonly cutLine: Statement<[string, number]>;
  private readonly extendLine: Statement<[string, number, number]>;

  constructor(readModel: ReadModel) {
    readModel.define(`
      CREATE TABLE IF NOT EXISTS moments (
        campaign TEXT, number INTEGER, parent INTEGER, depth INTEGER, at TEXT, by TEXT, hash TEXT, events TEXT,
        PRIMARY KEY (campaign, number)
      );
      CREATE TABLE IF NOT EXISTS lines (
        campaign TEXT, depth INTEGER, number INTEGER, PRIMARY KEY (campaign, depth)
      ) WITHOUT ROWID`);
    const one = 'FROM moments WHERE campaign = ? AND number = ?';
    this.select = readModel.prepare(`SELECT number, parent, depth, at, by, hash, events ${one}`);
    this.selectHeader = readModel.prepare(`SELECT number, parent, depth, at, by, hash ${one}`);
    this.insert = readModel.prepare('INSERT INTO moments VALUES (?, ?, ?, ?, ?, ?, ?, ?)');
    this.selectLine = readModel.prepare('SELECT number FROM lines WHERE campaign = ? AND depth = ?');
    this.cutLine = readModel.prepare('DELETE FROM lines WHERE campaign = ? AND depth >= ?');
    this.extendLine = readModel.prepare('INSERT INTO lines VALUES (?, ?, ?)');
  }

  /** A new moment is played at the head, so it replaces whatever could have been redone. */
  add(campaign: string, moment: Moment): void {
    const { number, parent, depth, at, by, hash, events } = moment;
    this.insert.run(campaign, number, parent, depth, at, by, hash, JSON.stringify(events));
    this.reroute(campaign, [moment]);
  }

  /** Makes the current line pass through the head. A head already on it keeps what lies ahead, for redo. */
  followHead(campaign: Campaign): void {
    const tree = this.tree(campaign);
    this.reroute(campaign.id, detour(tree, tree.head));
  }

  get(campaign: string, number: number): Moment {
    const row = this.select.get(campaign, number) ?? noSuchMoment(number);
    return { ...row, events: revive<GameEvent[]>(row.events) };
  }

  header(campaign: string, number: number): MomentHeader {
    return this.selectHeader.get(campaign, number) ?? noSuchMoment(number);
  }

  tree({ id, head }: Campaign): Tree {
    return {
      head: this.header(id, head),
      place: (number) => this.selectHeader.get(id, number),
      lineAt: (depth) => this.selectLine.get(id, depth)?.number,
    };
  }

  private reroute(campaign: string, places: readonly Place[]): void {
    if (places[0]) this.cutLine.run(campaign, places[0].depth);
    for (const { depth, number } of places) this.extendLine.run(campaign, depth, number);
  }
}

function noSuchMoment(number: number): never {
  throw new Failure('NOT_FOUND', say('timeline.no-such-moment', { number }));
}
