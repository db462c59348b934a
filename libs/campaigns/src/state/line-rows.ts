import { RowCache, type Statement } from '@debrief/journal';
import { runsOffCurrentLine, type HeadMoved, type Run, type Tree } from '@debrief/timeline';
import { Injectable } from '@nestjs/common';
import type { Campaign } from '../campaign';
import { MomentRows } from './moment-rows';
import { CampaignTables } from './campaign-tables';

/** Joins rows `m` of moments to their campaigns `c`, keeping those that count in one `Part` of a squad's game. */
export const COUNTING = `JOIN campaigns c ON c.id = m.campaign AND c.squad = @squad AND c.source IS NULL
  AND (@game IS NULL OR c.game = @game) AND m.depth <= c.depth
  AND c.key BETWEEN @firstKey AND @lastKey JOIN lines l ON l.campaign = c.id
  AND m.number BETWEEN max(l.first, @firstNumber) AND min(l.last, @lastNumber)`;

const LINES_KEPT = 2000;

/** Each campaign's current line through its moments, and the undos that led to its head. */
@Injectable()
export class LineRows {
  private readonly lastRuns: RowCache<Run>;
  private readonly selectRun: Statement<[string, number], Run>;
  private readonly replaceRun: Statement<[string, number, number, number]>;
  private readonly deleteRuns: Statement<[string, number]>;
  private readonly selectUndone: Statement<[string, number, number], { moment: number }>;
  private readonly replaceUndone: Statement<[string, number, number, number]>;

  constructor(
    readModel: CampaignTables,
    private readonly moments: MomentRows,
  ) {
    this.selectRun = readModel.prepare(
      'SELECT depth, first, last FROM lines WHERE campaign = ? AND depth <= ? ORDER BY depth DESC LIMIT 1',
    );
    this.replaceRun = readModel.prepare('REPLACE INTO lines VALUES (?, ?, ?, ?)');
    this.deleteRuns = readModel.prepare('DELETE FROM lines WHERE campaign = ? AND depth >= ?');
    this.lastRuns = new RowCache<Run>(readModel, { most: LINES_KEPT, write: (id, run) => this.write(id, run) });
    this.selectUndone = readModel.prepare('SELECT moment FROM undone WHERE campaign = ? AND place = ? AND head = ?');
    this.replaceUndone = readModel.prepare('REPLACE INTO undone VALUES (?, ?, ?, ?)');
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

  tree({ id, head, floor, undone }: Campaign): Tree {
    return {
      head: this.moments.header(id, head),
      floor,
      isAtMove: () => this.moments.minutes(id, head).dealtAgain === true,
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
