import type { PausableWork } from '@debrief/game';
import { platform } from '@debrief/platform';

const SLICE_MS = 8;

/** Shared by all work, so that one piece that follows another does not begin a new slice without a pause. */
let sliceEnds = 0;
/** Paused work goes on in turn, one piece in each round of the event loop. */
let lastInLine: Promise<void> = Promise.resolve();

/** Does work in slices, and gives the event loop back between them. */
export async function runInSlices<Result>(work: PausableWork<Result>): Promise<Result> {
  for (;;) {
    if (performance.now() >= sliceEnds) {
      await (lastInLine = lastInLine.then(() => platform.yieldToEventLoop()));
      sliceEnds = performance.now() + SLICE_MS;
    }
    const next = work.next();
    if (next.done) return next.value;
  }
}
