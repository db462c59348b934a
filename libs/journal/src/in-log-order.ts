import type { EventStore, StoredRecord } from '@debrief/event-store';
import { platform } from '@debrief/platform';

const PAGE = 100;

/**
 * Merges streams, each from the revision given, in the order of the log and up to a position in it. Other requests
 * get a turn after each batch.
 */
export async function* inLogOrder(
  store: EventStore,
  from: Iterable<readonly [stream: string, revision: number]>,
  until: number,
): AsyncGenerator<StoredRecord[]> {
  /** A page is kept backwards, with its next record last. */
  const read = async (stream: string, revision: number, limit: number): Promise<StoredRecord[]> =>
    (await store.read(stream, revision, limit)).filter(({ position }) => position <= until).reverse();
  const next = (page: readonly StoredRecord[]): number => page.at(-1)?.position ?? Infinity;

  // One record of each at first, as few streams are played in at any one time.
  const pages: StoredRecord[][] = [];
  for (const [stream, revision] of from)
    if (pages.push(await read(stream, revision, 1)) % PAGE === 0) await platform.yieldToEventLoop();
  pages.sort((a, b) => next(b) - next(a));

  let batch: StoredRecord[] = [];
  for (let page = pages.pop(); page; page = pages.pop()) {
    const record = page.pop();
    if (!record) continue;
    const rest = page.length ? page : await read(record.stream, record.revision + 1, PAGE);
    if (rest.length) pages.splice(pages.findLastIndex((it) => next(it) > next(rest)) + 1, 0, rest);
    // A part of a long amendment is as much work as a whole batch.
    if (batch.push(record) < PAGE && !record.type.endsWith('BranchDrafted')) continue;
    yield batch;
    batch = [];
    await platform.yieldToEventLoop();
  }
  yield batch;
}
