import { StoreUnavailable, type EventStore, type StoredRecord } from '@debrief/event-store';
import type { Progress } from '@debrief/journal';
import { newHeader, type Trailer } from './file/format';
import { backupText } from './file/write';

const STALL_AFTER_MS = 30_000;

/** The whole log as it stood at one instant. It only ever grows, so play can go on meanwhile. */
export async function* exportStore(store: EventStore, progress?: Progress): AsyncGenerator<string, Trailer> {
  const last = await store.lastPosition();
  return yield* backupText(newHeader(null, last), logUpTo(store, last, progress));
}

async function* logUpTo(
  store: EventStore,
  last: number | null,
  progress?: Progress,
): AsyncGenerator<readonly StoredRecord[]> {
  for (let after: number | null = null; last !== null && (after === null || after < last);) {
    const records = await batchAfter(store, after);
    after = records.at(-1)?.position ?? last;
    progress?.(after / last);
    yield records.filter(({ position }) => position <= last);
  }
}

/** A follower cannot be made to wait for a slow disk, so it is stopped after each batch. */
function batchAfter(store: EventStore, after: number | null): Promise<readonly StoredRecord[]> {
  return new Promise((resolve, reject) => {
    const settling =
      <Value>(settle: (value: Value) => void) =>
      (value: Value): void => {
        clearTimeout(stall);
        following.stop();
        settle(value);
      };
    const following = store.follow(after, { receive: settling(resolve), fail: settling(reject) });
    const stall = setTimeout(() => {
      settling(reject)(new StoreUnavailable(`${store.description} stopped delivering events.`));
    }, STALL_AFTER_MS);
  });
}
