import type { Page, PageRequest } from '@debrief/journal';
import { branchesOf, lineTo, redo, undo, type Branches, type TreeNode } from '@debrief/timeline';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Campaign, MomentHeader } from '../campaign';
import { LineRows } from '../projections/line-rows';
import { MomentRows } from '../projections/moment-rows';

/** A campaign's moments and branches. Each part is worked out only if it is asked for. */
export interface Timeline {
  moment(number: number): MomentHeader;
  /** Every moment of every branch, by number. */
  allMoments(page: PageRequest): Page<MomentHeader>;
  branches(): Branches;
  undoable(): boolean;
  /** The moment that redo would bring back. */
  redoable(): number | undefined;
  isOnHeadLine(moment: TreeNode): boolean;
}

export class GetTimeline extends Query<Timeline> {
  constructor(readonly campaign: Campaign) {
    super();
  }
}

@QueryHandler(GetTimeline)
export class GetTimelineHandler implements IQueryHandler<GetTimeline> {
  constructor(
    private readonly moments: MomentRows,
    private readonly lines: LineRows,
  ) {}

  async execute({ campaign }: GetTimeline): Promise<Timeline> {
    const { id, moments: total } = campaign;
    return {
      moment: (number) => this.moments.header(id, number),
      allMoments: ({ first, after }) => {
        const start = after ?? 0;
        const cursors = Array.from({ length: Math.min(first, total - start) }, (_, index) => start + index + 1);
        const items = cursors.map((cursor) => ({ cursor, item: this.moments.header(id, cursor) }));
        return { items, more: start + first < total, total };
      },
      branches: () => {
        const jumps = this.moments.jumps(id).filter(({ number }) => number <= total);
        return branchesOf(jumps, total);
      },
      undoable: () => typeof undo(this.lines.tree(campaign), campaign.head) !== 'string',
      redoable: () => {
        const redone = redo(this.lines.tree(campaign));
        return typeof redone === 'string' ? undefined : redone.to;
      },
      isOnHeadLine: ({ number, depth }) => {
        const tree = this.lines.tree(campaign);
        return lineTo(tree, tree.head)(depth) === number;
      },
    };
  }
}
