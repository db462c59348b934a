import type { Page, PageRequest } from '@debrief/journal';
import { branchesOf, lineTo, redo, undo, type Branches } from '@debrief/timeline';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Campaign, MomentHeader } from '../campaign';
import { LineRows } from '../state/line-rows';
import { MomentRows } from '../state/moment-rows';

export class GetMoment extends Query<MomentHeader> {
  constructor(
    readonly campaign: Campaign,
    readonly number: number,
  ) {
    super();
  }
}

@QueryHandler(GetMoment)
export class GetMomentHandler implements IQueryHandler<GetMoment> {
  constructor(private readonly moments: MomentRows) {}

  async execute({ campaign, number }: GetMoment): Promise<MomentHeader> {
    return this.moments.header(campaign.id, number);
  }
}

export interface Line {
  readonly undoable: boolean;
  /** The moment that redo would bring back. */
  readonly next: number | undefined;
  at(depth: number): number | undefined;
}

/** The line that ends at the campaign's head. */
export class GetLine extends Query<Line> {
  constructor(readonly campaign: Campaign) {
    super();
  }
}

@QueryHandler(GetLine)
export class GetLineHandler implements IQueryHandler<GetLine> {
  constructor(private readonly lines: LineRows) {}

  async execute({ campaign }: GetLine): Promise<Line> {
    const tree = this.lines.tree(campaign);
    const redone = redo(tree);
    return {
      undoable: typeof undo(tree, campaign.head) !== 'string',
      next: typeof redone === 'string' ? undefined : redone.to,
      at: lineTo(tree, tree.head),
    };
  }
}

/** Every moment of every branch, by number. */
export class ListAllMoments extends Query<Page<MomentHeader>> {
  constructor(
    readonly campaign: Campaign,
    readonly page: PageRequest,
  ) {
    super();
  }
}

@QueryHandler(ListAllMoments)
export class ListAllMomentsHandler implements IQueryHandler<ListAllMoments> {
  constructor(private readonly moments: MomentRows) {}

  async execute({
    campaign: { id, moments: total },
    page: { first, after },
  }: ListAllMoments): Promise<Page<MomentHeader>> {
    const start = after ?? 0;
    const cursors = Array.from({ length: Math.min(first, total - start) }, (_, index) => start + index + 1);
    const items = cursors.map((cursor) => ({ cursor, item: this.moments.header(id, cursor) }));
    return { items, more: start + first < total, total };
  }
}

export class GetBranches extends Query<Branches> {
  constructor(readonly campaign: Campaign) {
    super();
  }
}

@QueryHandler(GetBranches)
export class GetBranchesHandler implements IQueryHandler<GetBranches> {
  constructor(private readonly moments: MomentRows) {}

  async execute({ campaign }: GetBranches): Promise<Branches> {
    const jumps = this.moments.jumps(campaign.id).filter(({ number }) => number <= campaign.moments);
    return branchesOf(jumps, campaign.moments);
  }
}
