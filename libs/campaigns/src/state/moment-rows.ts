import type { Happening } from '@debrief/game';
import { Failure, revive } from '@debrief/journal';
import type { Place } from '@debrief/timeline';
import { Injectable } from '@nestjs/common';
import type { Statement } from 'better-sqlite3';
import type { Minutes, Moment, MomentHeader } from '../campaign';
import { say } from '../locales/say';
import { CampaignTables } from './campaign-tables';

export const HEADER = 'm.number, m.parent, m.depth, m.amends, m.at, m.by, m.hash, m.span, m.turn, m.edit';

/** The projected moments of every branch. */
@Injectable()
export class MomentRows {
  private readonly select: Statement<[string, number], MomentHeader & { readonly happening: string }>;
  private readonly selectHeader: Statement<[string, number], MomentHeader>;
  private readonly selectMinutes: Statement<[string, number], { minutes: string }>;
  private readonly selectJumps: Statement<[string], Pick<Place, 'number' | 'parent'>>;
  private readonly insert: Statement<(string | number | null)[]>;

  constructor(readModel: CampaignTables) {
    const one = 'FROM moments m WHERE campaign = ? AND number = ?';
    this.select = readModel.prepare(`SELECT ${HEADER}, happening ${one}`);
    this.selectHeader = readModel.prepare(`SELECT ${HEADER} ${one}`);
    this.selectMinutes = readModel.prepare(`SELECT minutes ${one}`);
    this.selectJumps = readModel.prepare(
      'SELECT number, parent FROM moments INDEXED BY jumps WHERE campaign = ? AND parent IS NOT number - 1 ORDER BY number',
    );
    this.insert = readModel.prepare('INSERT INTO moments VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)');
  }

  add(campaign: string, moment: Moment, tags: readonly string[], minutes: Minutes): void {
    const { number, parent, depth, amends = null, at, by, hash, span, turn, edit } = moment;
    const { events, remarks, origin, reshuffles } = moment;
    const texts = [tags, { events, remarks, origin, reshuffles }, minutes].map((value) => JSON.stringify(value));
    this.insert.run(campaign, number, parent, depth, amends, at, by, hash, span, turn, edit, ...texts);
  }

  get(campaign: string, number: number): Moment {
    const { happening, ...header } = this.select.get(campaign, number) ?? noSuchMoment(number);
    return { ...header, ...revive<Omit<Happening, 'number'>>(happening) };
  }

  /** The line that ends at a moment, from a depth on. */
  line(campaign: string, end: number, depth = 1): Moment[] {
    const line: Moment[] = [];
    let moment: Moment | null = this.get(campaign, end);
    for (; moment && moment.depth >= depth; moment = moment.parent === null ? null : this.get(campaign, moment.parent))
      line.push(moment);
    return line.reverse();
  }

  find(campaign: string, number: number): MomentHeader | undefined {
    return this.selectHeader.get(campaign, number);
  }

  header(campaign: string, number: number): MomentHeader {
    return this.find(campaign, number) ?? noSuchMoment(number);
  }

  minutes(campaign: string, number: number): Minutes {
    return revive<Minutes>((this.selectMinutes.get(campaign, number) ?? noSuchMoment(number)).minutes);
  }

  /** The moments that do not follow the one numbered before them. */
  jumps(campaign: string): Pick<Place, 'number' | 'parent'>[] {
    return this.selectJumps.all(campaign);
  }
}

function noSuchMoment(number: number): never {
  throw new Failure('NOT_FOUND', say('timeline.no-such-moment', { number }));
}
