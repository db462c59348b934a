/** Work that grows with a campaign. It yields wherever it can be paused, so that a server can serve others meanwhile. */
export type PausableWork<Result> = Generator<void, Result, void>;

/** Like `map`, with a pause after each item. */
export function* mapPausably<Item, Result>(items: Iterable<Item>, of: (item: Item) => Result): PausableWork<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(of(item));
    yield;
  }
  return results;
}

/** Does it all at once. */
export function runToEnd<Result>(work: PausableWork<Result>): Result {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}
