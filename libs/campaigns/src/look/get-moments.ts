import type { Page, PageRequest } from '@debrief/journal';
import { lineTo } from '@debrief/timeline';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Campaign, MomentHeader } from '../campaign';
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
  constructor(private readonly moments: MomentRows) {}

  async execute({ campaign }: GetLine): Promise<Line> {
    const tree = this.moments.tree(campaign);
    const { depth, number } = tree.head;
    return { next: tree.lineAt(depth) === number ? tree.lineAt(depth + 1) : undefined, at: lineTo(tree, tree.head) };
  }
}

/** The head's line by depth, or all branches by number. */
export class ListMoments extends Query<Page<MomentHeader>> {
  constructor(
    readonly campaign: Campaign,
    readonly which: 'line' | 'all',
    readonly page: PageRequest,
  ) {
    super();
  }
}

@QueryHandler(ListMoments)
export class ListMomentsHandler implements IQueryHandler<ListMoments> {
  constructor(private readonly moments: MomentRows) {}

  async execute({ campaign, which, page: { first, after } }: ListMoments): Promise<Page<MomentHeader>> {
    const tree = this.moments.tree(campaign);
    const total = which === 'line' ? tree.head.depth : campaign.moments;
    const numberAt = which === 'line' ? lineTo(tree, tree.head) : (cursor: number): number => cursor;
    const start = after ?? 0;
    const cursors = Array.from({ length: Math.min(first, total - start) }, (_, index) => start + index + 1);
    return {
      items: cursors.map((cursor) => ({ cursor, item: this.moments.header(campaign.id, numberAt(cursor) ?? 0) })),
      more: start + first < total,
      total,
    };
  }
}
