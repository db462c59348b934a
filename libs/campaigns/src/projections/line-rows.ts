import { ReadModel, RowCache } from '@debrief/journal';
import { runsOffCurrentLine, type HeadMoved, type Run, type Tree } from '@debrief/timeline';
import { Injectable } from '@nestjs/common';
import type { Campaign } from '../campaign';
import { MomentRows } from './moment-rows';

/** Joins rows `m` of moments to their campaigns `c`. It keeps the moments of one `Chunk` that are on a head's line. */
export const ON_HEAD_LINES = `JOIN campaigns c ON c.id = m.campaign AND c.squad = @squad AND c.source IS NULL
  AND NOT c.discarded AND (@game IS NULL OR c.game = @game) AND m.depth <= c.depth
  AND c.key BETWEEN @firstKey AND @lastKey JOIN lines l ON l.campaign = c.id
  AND m.number BETWEEN max(l.first, @firstNumber) AND min(l.last, @lastNumber)`;

const LINES_KEPT = 2000;

const TABLES = `
  CREATE TABLE lines (
    campaign TEXT, depth INTEGER, first INTEGER, last INTEGER, PRIMARY KEY (campaign, depth)
  ) WITHOUT ROWID;
  CREATE TABLE undone (
    campaign TEXT, place INTEGER, head INTEGER, moment INTEGER, PRIMARY KEY (campaign, place)
  ) WITHOUT ROWID`;

/** Each campaign's current line through its moments, and the undos that led to its head. */
@Injectable()
export class LineRows {
  private readonly lastRuns = new RowCache<Run>(this.readModel, {
    most: LINES_KEPT,
    write: (id, run) => this.write(id, run),
  });
  private readonly selectRun = this.readModel.prepare<[string, number], Run>(
    'SELECT depth, first, last FROM lines WHERE campaign = ? AND depth <= ? ORDER BY depth DESC LIMIT 1',
  );
  private readonly replaceRun = this.readModel.prepare<[string, number, number, number]>(
    'REPLACE INTO lines VALUES (?, ?, ?, ?)',
  );
  private readonly deleteRuns = this.readModel.prepare<[string, number]>(
    'DELETE FROM lines WHERE campaign = ? AND depth >= ?',
  );
  private readonly selectUndone = this.readModel.prepare<[string, number, number], { moment: number }>(
    'SELECT moment FROM undone WHERE campaign = ? AND place = ? AND head = ?',
  );
  private readonly replaceUndone = this.readModel.prepare<[string, number, number, number]>(
    'REPLACE INTO undone VALUES (?, ?, ?, ?)',
  );

  constructor(
    private readonly readModel: ReadModel,
    private readonly moments: MomentRows,
  ) {
    readModel.define(TABLES);
  }

  /** New moments, which start from the line, replace whatever could have been redone. */
  reroute(campaign: string, runs: readonly Run[]): void {
    for (const { depth, first, last } of runs) {
      const run = this.lastRun(campaign);
      if (run && first === run.last + 1 && depth - run.depth === first - run.first) {
        this.lastRuns.set(campaign, { depth: run.depth, first: run.first, last });
        continue;
      }
      const before = this.runAt(campaign, depth - 1);
      if (before) this.write(campaign, { ...before, last: before.first + depth - 1 - before.depth });
      this.deleteRuns.run(campaign, depth);
      this.lastRuns.set(campaign, { depth, first, last });
    }
  }

  /**
   * Makes the current line pass through the head. A head already on it keeps what lies ahead, for redo. Undoing an
   * amendment leaves the line, so undos are also stacked. Returns the height of that stack.
   */
  follow(campaign: Campaign, { how, from, to }: HeadMoved): number {
    const tree = this.tree({ ...campaign, head: to });
    this.reroute(campaign.id, runsOffCurrentLine(tree, tree.head));
    if (how === 'undo') this.replaceUndone.run(campaign.id, campaign.undone + 1, to, from);
    return { undo: campaign.undone + 1, redo: Math.max(0, campaign.undone - 1), rewind: 0 }[how];
  }

  tree({ id, head, forkDepth, undone }: Campaign): Tree {
    return {
      head: this.moments.header(id, head),
      forkDepth,
      isAtMove: () => this.moments.replayData(id, head).dealtAgain === true,
      undone: () => (undone ? this.selectUndone.get(id, undone, head)?.moment : undefined),
      place: (number) => this.moments.find(id, number),
      jumpBefore: (number) => this.moments.jumpBefore(id, number),
      lineAt: (depth) => {
        const run = this.runAt(id, depth);
        return run && run.first + depth - run.depth;
      },
    };
  }

  private lastRun(campaign: string): Run | undefined {
    return this.lastRuns.get(campaign, () => this.selectRun.get(campaign, Number.MAX_SAFE_INTEGER));
  }

  private runAt(campaign: string, depth: number): Run | undefined {
    const last = this.lastRun(campaign);
    const run = last && last.depth <= depth ? last : this.selectRun.get(campaign, depth);
    return run && depth - run.depth <= run.last - run.first ? run : undefined;
  }

  private write(campaign: string, { depth, first, last }: Run): void {
    this.replaceRun.run(campaign, depth, first, last);
  }
}
