import { setImmediate as nextPass, setTimeout as sleep } from 'node:timers/promises';
import type { Scheduler } from '@debrief/engine';

/** How long executions may run in one pass of the event loop. */
const SLICE_MS = 10;
/** After a step that overran its slice, the server is left idle for this share of it. */
const REST = 0.25;

// All executions share the one event loop.
const waiting: (() => void)[] = [];
let isServing = false;
let sliceBegan: number | undefined;

/**
 * Promises never give way to the event loop by themselves, so a long execution would hold up everyone. Each execution
 * therefore takes its steps one after another, and waits in a queue whenever this pass of the loop has had its slice.
 */
export class TimeSliceScheduler implements Scheduler {
  private last: Promise<void> = Promise.resolve();
  private unfinished = 0;

  mustPause(): boolean {
    return isSliceOver();
  }

  run(step: () => unknown): unknown {
    if (this.unfinished || isSliceOver()) return this.enqueue(step);
    const result = step();
    return result instanceof Promise ? this.track(result) : result;
  }

  enqueue(step: () => unknown): Promise<unknown> {
    return this.track(this.last.then(() => (isSliceOver() ? nextSlice().then(step) : step())));
  }

  private track(step: Promise<unknown>): Promise<unknown> {
    const finish = (): void => {
      this.unfinished--;
    };
    this.unfinished++;
    this.last = step.then(finish, finish);
    return step;
  }
}

function isSliceOver(): boolean {
  if (sliceBegan !== undefined) return performance.now() - sliceBegan > SLICE_MS;
  sliceBegan = performance.now();
  setImmediate(() => (sliceBegan = undefined));
  return false;
}

function nextSlice(): Promise<void> {
  const slice = new Promise<void>((begin) => waiting.push(begin));
  if (!isServing) void serveWaiting();
  return slice;
}

async function serveWaiting(): Promise<void> {
  isServing = true;
  for (let used = 0; waiting.length;) {
    // Another squad's command needs several passes, and would meet a long step in each.
    await (used > 2 * SLICE_MS ? sleep(used * REST) : nextPass());
    const began = (sliceBegan = performance.now());
    do {
      waiting.shift()?.();
      // Node runs a tick only once every promise that is ready has run.
      await new Promise((resolve) => process.nextTick(resolve));
      used = performance.now() - began;
    } while (waiting.length && used <= SLICE_MS);
    sliceBegan = undefined;
  }
  isServing = false;
}
