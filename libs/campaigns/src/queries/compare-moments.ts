import {
  differencesOf,
  Games,
  verdictChanges,
  type Difference,
  type FoldedState,
  type VerdictChange,
  type PausableWork,
} from '@debrief/game';
import { commonAncestor } from '@debrief/timeline';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Campaign, MomentHeader } from '../campaign';
import { LineRows } from '../projections/line-rows';
import { MomentRows } from '../projections/moment-rows';
import { StateLoader } from '../projections/state-loader';
import { runInSlices } from '../run-in-slices';

/** Each part is worked out only if it is asked for. None holds a secret. */
export interface Comparison {
  differences(): Promise<Difference[]>;
  verdicts(): Promise<VerdictChange[]>;
  /** The last moment that their lines share. */
  ancestor(): number | undefined;
}

/** Between any two moments, on any branches. A `from` of null is the state before the set-up. */
export class CompareMoments extends Query<Comparison> {
  constructor(
    readonly campaign: Campaign,
    readonly from: number | null,
    readonly to: number,
  ) {
    super();
  }
}

@QueryHandler(CompareMoments)
export class CompareMomentsHandler implements IQueryHandler<CompareMoments> {
  constructor(
    private readonly games: Games,
    private readonly moments: MomentRows,
    private readonly lines: LineRows,
    private readonly states: StateLoader,
  ) {}

  async execute({ campaign, from, to }: CompareMoments): Promise<Comparison> {
    const game = this.games.get(campaign.game);
    const [before, after] = await runInSlices(this.statesAt(campaign, from, to));
    const place = (number: number): MomentHeader => this.moments.header(campaign.id, number);
    return {
      differences: () => runInSlices(differencesOf(game, before, after)),
      verdicts: () => runInSlices(verdictChanges(game, before, after)),
      ancestor: () =>
        from === null ? undefined : commonAncestor(this.lines.tree(campaign), place(from), place(to))?.number,
    };
  }

  private *statesAt(campaign: Campaign, from: number | null, to: number): PausableWork<[FoldedState, FoldedState]> {
    const before = this.states.at(campaign, from);
    yield;
    return [before, this.states.at(campaign, to)];
  }
}
