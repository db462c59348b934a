import type { PausableWork } from '@debrief/game';
import { Failure } from '@debrief/journal';
import { Access, type Caller } from '@debrief/squads';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { MomentHeader } from '../campaign';
import { say } from '../locales/say';
import { LineChangeRows, type LineChange } from '../projections/line-change-rows';
import { MomentRows } from '../projections/moment-rows';
import { runInSlices } from '../run-in-slices';

export const momentChangeKinds = ['added', 'removed'] as const;

/** One moment began or ceased to count. */
export interface MomentChange extends Pick<LineChange, 'campaign' | 'cause' | 'at' | 'by'> {
  readonly cursor: string;
  readonly kind: (typeof momentChangeKinds)[number];
  readonly moment: number;
  /** False while more of the same command follow. */
  readonly last: boolean;
}

type Step = Pick<MomentChange, 'kind' | 'moment'>;

/** Where to begin: after a cursor, at the squad's first moment, or with the next that happens. */
export type FeedStart = { readonly after: string } | 'start' | 'now';

export interface MomentFeed {
  /** Undefined when there is none yet. */
  next(): Promise<MomentChange | undefined>;
}

export class FollowMoments extends Query<MomentFeed> {
  constructor(
    readonly caller: Caller,
    readonly squadId: string,
    readonly start: FeedStart,
  ) {
    super();
  }
}

/** The number of a line's change, how many of its steps have been given, and its hash. */
const CURSOR = /^(\d{1,15})-(\d{1,9})-([0-9a-f]+)$/;

@QueryHandler(FollowMoments)
export class FollowMomentsHandler implements IQueryHandler<FollowMoments> {
  constructor(
    private readonly access: Access,
    private readonly changes: LineChangeRows,
    private readonly moments: MomentRows,
  ) {}

  async execute({ caller, squadId, start }: FollowMoments): Promise<MomentFeed> {
    this.access.require(caller, squadId, 'viewer');
    let { change, steps, given } = await this.placeOf(squadId, start);
    return {
      next: async () => {
        // A repair of the log numbers the changes anew.
        if (change) this.requireChange(squadId, change.number, change.hash);
        if (given === steps.length) {
          const following = this.changes.find(squadId, (change?.number ?? 0) + 1);
          if (following) [change, steps, given] = [following, await runInSlices(this.stepsOf(following)), 0];
        }
        const step = steps[given];
        if (!change || !step) return undefined;
        const { number, hash, campaign, cause, at, by } = change;
        given++;
        return { ...step, campaign, cause, at, by, cursor: `${number}-${given}-${hash}`, last: given === steps.length };
      },
    };
  }

  private async placeOf(
    squad: string,
    start: FeedStart,
  ): Promise<{ change: LineChange | undefined; steps: readonly Step[]; given: number }> {
    if (typeof start === 'string')
      return { change: start === 'now' ? this.changes.last(squad) : undefined, steps: [], given: 0 };
    const [, number, given, hash] = CURSOR.exec(start.after) ?? [];
    if (!hash) throw new Failure('BAD_USER_INPUT', say('feed.malformed-cursor'));
    const change = this.requireChange(squad, Number(number), hash);
    const steps = await runInSlices(this.stepsOf(change));
    if (Number(given) > steps.length) throw new Failure('BAD_USER_INPUT', say('feed.malformed-cursor'));
    return { change, steps, given: Number(given) };
  }

  private requireChange(squad: string, number: number, hash: string): LineChange {
    const change = this.changes.find(squad, number);
    if (change?.hash !== hash) throw new Failure('NOT_FOUND', say('feed.unknown-cursor'));
    return change;
  }

  /** Back from the former head to the last moment that both lines share, and then on to the new head. */
  private *stepsOf({ campaign, formerHead, head }: LineChange): PausableWork<Step[]> {
    const find = (number: number | null): MomentHeader | undefined =>
      number === null ? undefined : this.moments.header(campaign, number);
    const [removed, added]: [Step[], Step[]] = [[], []];
    let [from, to] = [find(formerHead), find(head)];
    while (from?.number !== to?.number) {
      if (from && from.depth >= (to?.depth ?? 0)) {
        removed.push({ kind: 'removed', moment: from.number });
        from = find(from.parent);
      } else if (to) {
        added.push({ kind: 'added', moment: to.number });
        to = find(to.parent);
      }
      yield;
    }
    return [...removed, ...added.reverse()];
  }
}
