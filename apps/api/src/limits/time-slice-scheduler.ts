import { setImmediate as nextPass, setTimeout as sleep } from 'node:timers/promises';

/** How long executions may run in one pass of the event loop. */
const SLICE_MS = 10;
/** After a step that overran its slice, the server is left idle for this share of it. */
const REST = 0.25;

/**
 * Promises never give way to the event loop by themselves, so a long execution would hold up everyone. Each execution
 * therefore takes its steps one after another, and waits in a queue whenever this pass of the loop has had its slice.
 */
export class TimeSliceScheduler {
  private static readonly queue: (() => void)[] = [];
  private static serving = false;
  private static sliceBegan: number | undefined;

  private last: Promise<void> = Promise.resolve();
  private unfinished = 0;

  /** Takes a step at once if it may, so that most replies make no promise for it. */
  take(step: () => unknown): unknown {
    if (this.unfinished || TimeSliceScheduler.isSliceOver()) return this.later(step);
    const result = step();
    return result instanceof Promise ? this.track(result) : result;
  }

  later(step: () => unknown): Promise<unknown> {
    return this.track(
      this.last.then(() => (TimeSliceScheduler.isSliceOver() ? TimeSliceScheduler.wait().then(step) : step())),
    );
  }

  private track(step: Promise<unknown>): Promise<unknown> {
    const finish = (): void => {
      this.unfinished--;
    };
    this.unfinished++;
    this.last = step.then(finish, finish);
    return step;
  }

  private static isSliceOver(): boolean {
    if (TimeSliceScheduler.sliceBegan !== undefined)
      return performance.now() - TimeSliceScheduler.sliceBegan > SLICE_MS;
    TimeSliceScheduler.sliceBegan = performance.now();
    setImmediate(() => (TimeSliceScheduler.sliceBegan = undefined));
    return false;
  }

  private static wait(): Promise<void> {
    const turn = new Promise<void>((begin) => TimeSliceScheduler.queue.push(begin));
    if (!TimeSliceScheduler.serving) void TimeSliceScheduler.serve();
    return turn;
  }

  private static async serve(): Promise<void> {
    TimeSliceScheduler.serving = true;
    for (let used = 0; TimeSliceScheduler.queue.length;) {
      // A command of another table needs several passes, and would meet a long step in each.
      await (used > 2 * SLICE_MS ? sleep(used * REST) : nextPass());
      const began = (TimeSliceScheduler.sliceBegan = performance.now());
      do {
        TimeSliceScheduler.queue.shift()?.();
        await afterPromises();
        used = performance.now() - began;
      } while (TimeSliceScheduler.queue.length && used <= SLICE_MS);
      TimeSliceScheduler.sliceBegan = undefined;
    }
    TimeSliceScheduler.serving = false;
  }
}

/** Node runs a tick only once every promise that is ready has run. */
function afterPromises(): Promise<void> {
  return new Promise((resolve) => process.nextTick(resolve));
}
