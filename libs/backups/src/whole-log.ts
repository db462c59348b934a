import {
  DELETED,
  DELETIONS,
  isOfRepairs,
  StoreUnavailable,
  type EventStore,
  type Following,
  type StoredRecord,
} from '@debrief/event-store';
import { HashChains } from '@debrief/journal';

const STALL_AFTER_MS = 30_000;

/** Is told how much of the log has been read, from 0 to 1. Reading waits for what it returns. */
export type Progress = (share: number) => unknown;

/** Checks every hash chain in the store. It reads the log alone, so it can run beside a server. */
export async function verifyChains(store: EventStore, progress?: Progress): Promise<HashChains> {
  const chains = new HashChains();
  for await (const records of logUpTo(store, await store.lastPosition(), progress))
    for (const record of records) chains.add(record);
  return chains;
}

export async function* logUpTo(
  store: EventStore,
  last: number | null,
  progress?: Progress,
): AsyncGenerator<readonly StoredRecord[]> {
  for (let after: number | null = null; last !== null && (after === null || after < last);) {
    const records = await batchAfter(store, after);
    after = records.at(-1)?.position ?? last;
    await progress?.(after / last);
    yield records.filter((record) => record.position <= last && isChained(record));
  }
}

/** The other records are the store's own notes. */
function isChained(record: StoredRecord): boolean {
  return record.stream !== DELETED && record.stream !== DELETIONS && !isOfRepairs(record);
}

/** A follower cannot be made to wait for a slow disk, so it is stopped after each batch. */
function batchAfter(store: EventStore, after: number | null): Promise<readonly StoredRecord[]> {
  let following: Following | undefined;
  let stall: ReturnType<typeof setTimeout> | undefined;
  return new Promise<readonly StoredRecord[]>((receive, fail) => {
    following = store.follow(after, { receive, fail });
    const giveUp = (): void => fail(new StoreUnavailable(`${store.description} stopped delivering events.`));
    stall = setTimeout(giveUp, STALL_AFTER_MS);
  }).finally(() => {
    clearTimeout(stall);
    following?.stop();
  });
}
