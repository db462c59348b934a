import type { MomentIndex, MomentEvents, PausableWork } from '@debrief/game';
import { Failure, parseStoredJson, RowCache, type Statement } from '@debrief/journal';
import type { TreeNode } from '@debrief/timeline';
import { Injectable } from '@nestjs/common';
import type { Minutes, Moment, MomentHeader, WholeCopy } from '../campaign';
import { say } from '../locales/say';
import { CampaignTables } from './campaign-tables';

/** A drafted moment has the hash of its graft's last append, and none before that append. */
const HASH = `coalesce(m.hash, (
  SELECT hash FROM drafts d WHERE d.campaign = m.campaign AND d.number >= m.number ORDER BY d.number LIMIT 1
))`;

export const HEADER = `m.number, m.parent, m.depth, m.amends, m.at, m.by, ${HASH} AS hash, m.span, m.turn, m.edit`;

type Filing = Pick<MomentIndex, 'span' | 'turn' | 'tags'>;

const CAMPAIGNS_KEPT = 2000;

/** The projected moments of every branch. */
@Injectable()
export class MomentRows {
  /** The newest of each campaign, which is the head while play goes on. */
  private readonly newest: RowCache<MomentHeader>;
  private readonly select: Statement<[string, number], MomentHeader & { readonly happening: string }>;
  private readonly selectHeader: Statement<[string, number], MomentHeader>;
  private readonly selectStep: Statement<[string, number], Pick<TreeNode, 'parent'> & { readonly happening: string }>;
  private readonly selectMinutes: Statement<[string, number], { minutes: string }>;
  private readonly selectJumps: Statement<[string], Pick<TreeNode, 'number' | 'parent'>>;
  private readonly selectJump: Statement<[string, number], Pick<TreeNode, 'number' | 'parent'>>;
  private readonly insertJump: Statement<[string, number, number | null]>;
  private readonly insert: Statement<(string | number | null)[]>;

  constructor(readModel: CampaignTables) {
    this.newest = new RowCache(readModel, { most: CAMPAIGNS_KEPT });
    const one = 'FROM moments m WHERE campaign = ? AND number = ?';
    this.select = readModel.prepare(`SELECT ${HEADER}, happening ${one} AND ${HASH} NOT NULL`);
    this.selectHeader = readModel.prepare(`SELECT ${HEADER} ${one} AND ${HASH} NOT NULL`);
    this.selectStep = readModel.prepare(`SELECT parent, happening ${one}`);
    this.selectMinutes = readModel.prepare(`SELECT minutes ${one}`);
    const jumps = 'SELECT number, parent FROM jumps WHERE campaign = ?';
    this.selectJumps = readModel.prepare(`${jumps} ORDER BY number`);
    this.selectJump = readModel.prepare(`${jumps} AND number <= ? ORDER BY number DESC LIMIT 1`);
    this.insertJump = readModel.prepare('INSERT INTO jumps VALUES (?, ?, ?)');
    this.insert = readModel.prepare('INSERT INTO moments VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)');
  }

  /** A drafted moment has no hash. */
  add(campaign: string, moment: WholeCopy, hash: string | null, { span, turn, tags }: Filing): void {
    const { number, parent, depth, amends = null, at, by, edit = null } = moment;
    const { events, remarks, origin, reshuffles, action, rules, amendment, edition, draws, dealtAgain } = moment;
    const happening = JSON.stringify({ events, remarks, origin, reshuffles });
    const minutes = JSON.stringify({ action, rules, amendment, edition, draws, dealtAgain } satisfies Minutes);
    const found = JSON.stringify(tags);
    if (parent !== number - 1) this.insertJump.run(campaign, number, parent);
    this.insert.run(campaign, number, parent, depth, amends, at, by, hash, span, turn, edit, found, happening, minutes);
    if (hash !== null) this.newest.set(campaign, { number, parent, depth, amends, at, by, hash, span, turn, edit });
  }

  get(campaign: string, number: number): Moment {
    const { happening, ...header } = this.select.get(campaign, number) ?? noSuchMoment(number);
    return { ...header, ...parseStoredJson<Omit<MomentEvents, 'number'>>(happening) };
  }

  /** Only what a table is folded from. */
  step(campaign: string, number: number): MomentEvents & Pick<TreeNode, 'parent'> {
    const { parent, happening } = this.selectStep.get(campaign, number) ?? noSuchMoment(number);
    const { events, remarks, origin, reshuffles } = parseStoredJson<MomentEvents>(happening);
    return { number, parent, events, remarks, origin, reshuffles };
  }

  /** The line that ends at a moment, from a depth on. */
  *line(campaign: string, end: number, depth = 1): PausableWork<Moment[]> {
    const line: Moment[] = [];
    let moment: Moment | null = this.get(campaign, end);
    for (
      ;
      moment && moment.depth >= depth;
      moment = moment.parent === null ? null : this.get(campaign, moment.parent)
    ) {
      line.push(moment);
      yield;
    }
    return line.reverse();
  }

  find(campaign: string, number: number): MomentHeader | undefined {
    const newest = this.newest.get(campaign, () => undefined);
    return newest?.number === number ? newest : this.selectHeader.get(campaign, number);
  }

  header(campaign: string, number: number): MomentHeader {
    return this.find(campaign, number) ?? noSuchMoment(number);
  }

  minutes(campaign: string, number: number): Minutes {
    return parseStoredJson<Minutes>((this.selectMinutes.get(campaign, number) ?? noSuchMoment(number)).minutes);
  }

  /** The moments that do not follow the one numbered before them. */
  jumps(campaign: string): Pick<TreeNode, 'number' | 'parent'>[] {
    return this.selectJumps.all(campaign);
  }

  /** The last of those up to a number. */
  jumpBefore(campaign: string, number: number): Pick<TreeNode, 'number' | 'parent'> {
    return this.selectJump.get(campaign, number) ?? noSuchMoment(number);
  }
}

function noSuchMoment(number: number): never {
  throw new Failure('NOT_FOUND', say('timeline.no-such-moment', { number }));
}
