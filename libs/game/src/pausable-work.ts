/** Work that grows with a campaign. It yields wherever it can be paused, so that a server can serve others meanwhile. */
export type PausableWork<Result> = Generator<void, Result, void>;

/** Does it all at once. */
export function runToEnd<Result>(work: PausableWork<Result>): Result {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}
