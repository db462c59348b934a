import { say } from '../locales/say';
import { LIMITS, LimitExceeded } from './limits';

/** An execution that has cost less than this is never stopped. */
const ALWAYS_ALLOWED = 1000;
/** What running executions may cost together, with the one that asks counted twice. */
const ALLOWED_TOGETHER = 2.1 * LIMITS.cost;
const CHARACTERS_PER_UNIT = 50;

export const FIELD_COST = { root: 100, lookUp: 10, option: 10, plain: 1 };

/** What a key or a value adds to the cost of its field. */
export function costOf(value: unknown): number {
  if (typeof value === 'string') return Math.floor(value.length / CHARACTERS_PER_UNIT);
  return Array.isArray(value) ? value.length : 0;
}

/** Counts what one execution really costs, which depends on the data, and stops it at the limit. */
export class CostCounter {
  /** What all running executions have cost. They share one heap. */
  private static spentByAll = 0;

  private spent = 0;
  private stopped = false;
  private deadline: ReturnType<typeof setTimeout> | undefined;
  private onExceeded: (reason: LimitExceeded) => void = () => undefined;

  /** Gives the result, or the limit as soon as it is exceeded. */
  async run<Result>(execute: () => Result | Promise<Result>): Promise<Result | LimitExceeded> {
    const exceeded = new Promise<LimitExceeded>((resolve) => (this.onExceeded = resolve));
    try {
      return await Promise.race([exceeded, execute()]);
    } finally {
      this.stop();
    }
  }

  /** False once the execution must stop. When memory is short, the costliest stop first. */
  spend(cost: number): boolean {
    if (this.stopped) return false;
    this.spent += cost;
    CostCounter.spentByAll += cost;
    if (this.spent <= ALWAYS_ALLOWED) return true;
    this.deadline ??= setTimeout(() => this.stop(new LimitExceeded(say('limit.cost'))), LIMITS.seconds * 1000);
    if (this.spent > LIMITS.cost) this.stop(new LimitExceeded(say('limit.cost')));
    else if (CostCounter.spentByAll + this.spent > ALLOWED_TOGETHER) this.stop(new LimitExceeded(say('limit.busy'), 1));
    return !this.stopped;
  }

  private stop(reason?: LimitExceeded): void {
    if (reason) this.onExceeded(reason);
    if (!this.stopped) CostCounter.spentByAll -= this.spent;
    this.stopped = true;
    clearTimeout(this.deadline);
  }
}
