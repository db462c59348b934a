import { say } from '../locales/say';
import { LIMITS, LimitExceeded } from './limits';
import { TimeSliceScheduler } from '../../../../apps/api/src/limits/time-slice-scheduler';

/** An execution that has cost less than this is never stopped. */
const LIGHT = 1000;
/** What running executions may cost together, with the one that asks counted twice. */
const SHARED = 2.1 * LIMITS.cost;

/** Counts what one execution really costs, which depends on the data, and stops it at the limit. */
export class CostCounter {
  /** What all running executions have cost. They share one heap. */
  private static running = 0;

  readonly turns = new TimeSliceScheduler();
  private spent = 0;
  private stopped = false;
  private deadline: NodeJS.Timeout | undefined;
  private refuse: (overrun: LimitExceeded) => void = () => undefined;

  constructor(private readonly allowance: 'limited' | 'unlimited' = 'limited') {}

  /** An execution that is stopped never settles, and is left to the garbage collector. */
  async watch<Result>(execute: () => Result | Promise<Result>): Promise<Result | LimitExceeded> {
    const overrun = new Promise<LimitExceeded>((resolve) => (this.refuse = resolve));
    try {
      return await Promise.race([overrun, execute()]);
    } finally {
      this.stop();
    }
  }

  /** False once the execution must stop. When memory is short, the costliest stop first. */
  spend(cost: number): boolean {
    if (this.allowance === 'unlimited') return true;
    if (this.stopped) return false;
    this.spent += cost;
    CostCounter.running += cost;
    if (this.spent <= LIGHT) return true;
    this.deadline ??= setTimeout(() => this.overrun(), LIMITS.seconds * 1000);
    if (this.spent > LIMITS.cost) this.overrun();
    else if (CostCounter.running + this.spent > SHARED) this.overrun('for-now');
    return !this.stopped;
  }

  private overrun(how?: 'for-now'): void {
    this.refuse(how ? new LimitExceeded(say('limit.busy'), 1) : new LimitExceeded(say('limit.cost')));
    this.stop();
  }

  private stop(): void {
    if (!this.stopped) CostCounter.running -= this.spent;
    this.stopped = true;
    clearTimeout(this.deadline);
  }
}
