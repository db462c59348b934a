import type { MomentEvents, MomentIndex, PausableWork } from '@debrief/game';
import { Failure, parseStoredJson, ReadModel, RowCache } from '@debrief/journal';
import type { TreeNode } from '@debrief/timeline';
import { Injectable } from '@nestjs/common';
import type { Campaign, Moment, MomentHeader, MomentWithSecrets, ReplayData } from '../campaign';
import { say } from '../locales/say';

/** A drafted moment has the hash of its batch's last append, and none before that append. */
const HASH = `coalesce(m.hash, (
  SELECT hash FROM drafts d WHERE d.campaign = m.campaign AND d.number >= m.number ORDER BY d.number LIMIT 1
))`;

export const HEADER_COLUMNS = `m.number, m.parent, m.depth, m.amends, m.at, m.by, ${HASH} AS hash, m.span, m.turn, m.edit`;

/** A moment that does not follow the one numbered before it. */
type Jump = Pick<TreeNode, 'number' | 'parent'>;

const ONE_MOMENT = 'FROM moments m WHERE campaign = ? AND number = ?';
const JUMPS = 'SELECT number, parent FROM jumps WHERE campaign = ?';

type SearchFields = Pick<MomentIndex, 'span' | 'turn' | 'tags'>;

const CAMPAIGNS_KEPT = 2000;

const TABLES = `
  CREATE TABLE moments (
    campaign TEXT, number INTEGER, parent INTEGER, depth INTEGER, amends INTEGER, at TEXT, by TEXT, hash TEXT,
    span INTEGER, turn INTEGER, edit TEXT, tags TEXT, foldData TEXT, replayData TEXT, PRIMARY KEY (campaign, number)
  );
  CREATE TABLE jumps (campaign TEXT, number INTEGER, parent INTEGER, PRIMARY KEY (campaign, number)) WITHOUT ROWID`;

/** The projected moments of every branch. */
@Injectable()
export class MomentRows {
  /** The newest of each campaign, which is the head while play goes on. */
  private readonly newest = new RowCache<MomentHeader>(this.readModel, { most: CAMPAIGNS_KEPT });
  private readonly select = this.readModel.prepare<[string, number], MomentHeader & { readonly foldData: string }>(
    `SELECT ${HEADER_COLUMNS}, foldData ${ONE_MOMENT} AND ${HASH} NOT NULL`,
  );
  private readonly selectHeader = this.readModel.prepare<[string, number], MomentHeader>(
    `SELECT ${HEADER_COLUMNS} ${ONE_MOMENT} AND ${HASH} NOT NULL`,
  );
  private readonly selectFoldData = this.readModel.prepare<
    [string, number],
    Pick<TreeNode, 'parent'> & { readonly foldData: string }
  >(`SELECT parent, foldData ${ONE_MOMENT}`);
  private readonly selectReplayData = this.readModel.prepare<[string, number], { replayData: string }>(
    `SELECT replayData ${ONE_MOMENT}`,
  );
  private readonly selectJumps = this.readModel.prepare<[string], Jump>(`${JUMPS} ORDER BY number`);
  private readonly selectJump = this.readModel.prepare<[string, number], Jump>(
    `${JUMPS} AND number <= ? ORDER BY number DESC LIMIT 1`,
  );
  private readonly insertJump = this.readModel.prepare<[string, number, number | null]>(
    'INSERT INTO jumps VALUES (?, ?, ?)',
  );
  private readonly insert = this.readModel.prepare<[Record<string, string | number | null>]>(`
    INSERT INTO moments VALUES (
      @campaign, @number, @parent, @depth, @amends, @at, @by, @hash, @span, @turn, @edit, @tags, @foldData, @replayData
    )`);

  constructor(private readonly readModel: ReadModel) {
    readModel.define(TABLES);
  }

  /** A drafted moment has no hash. */
  add(campaign: string, moment: MomentWithSecrets, hash: string | null, { span, turn, tags }: SearchFields): void {
    const { number, parent, depth, amends = null, at, by, edit = null } = moment;
    const { events, remarks, origin, reshuffles, action, rules, amendment, edition, draws, dealtAgain } = moment;
    const foldData = JSON.stringify({ events, remarks, origin, reshuffles });
    const replayData = JSON.stringify({ action, rules, amendment, edition, draws, dealtAgain } satisfies ReplayData);
    const header = { number, parent, depth, amends, at, by, span, turn, edit };
    if (parent !== number - 1) this.insertJump.run(campaign, number, parent);
    this.insert.run({ campaign, hash, tags: JSON.stringify(tags), foldData, replayData, ...header });
    if (hash !== null) this.newest.set(campaign, { hash, ...header });
  }

  get(campaign: string, number: number): Moment {
    const { foldData, ...header } = this.select.get(campaign, number) ?? noSuchMoment(number);
    return { ...header, ...parseStoredJson<Omit<MomentEvents, 'number'>>(foldData) };
  }

  /** Only what the fold needs. */
  foldData(campaign: string, number: number): MomentEvents & Pick<TreeNode, 'parent'> {
    const { parent, foldData } = this.selectFoldData.get(campaign, number) ?? noSuchMoment(number);
    const { events, remarks, origin, reshuffles } = parseStoredJson<MomentEvents>(foldData);
    return { number, parent, events, remarks, origin, reshuffles };
  }

  /** The line that ends at a moment, from a depth on. */
  *line(campaign: string, end: number, depth = 1): PausableWork<Moment[]> {
    const line: Moment[] = [];
    for (let number: number | null = end; number !== null;) {
      const moment = this.get(campaign, number);
      if (moment.depth < depth) break;
      line.push(moment);
      number = moment.parent;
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

  /** Where the next moment goes, if it is played at the head. */
  nextPlace({ id, head, moments }: Campaign): TreeNode {
    return { number: moments + 1, parent: head, depth: this.header(id, head).depth + 1 };
  }

  replayData(campaign: string, number: number): ReplayData {
    const { replayData } = this.selectReplayData.get(campaign, number) ?? noSuchMoment(number);
    return parseStoredJson<ReplayData>(replayData);
  }

  jumps(campaign: string): Jump[] {
    return this.selectJumps.all(campaign);
  }

  /** The last jump at or before a number. */
  jumpBefore(campaign: string, number: number): Jump {
    return this.selectJump.get(campaign, number) ?? noSuchMoment(number);
  }
}

function noSuchMoment(number: number): never {
  throw new Failure('NOT_FOUND', say('timeline.no-such-moment', { number }));
}
