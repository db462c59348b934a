import { setTimeout as sleep } from 'node:timers/promises';
import { openStoreOf } from '../e2e/log';

/**
 * Tells of a record as soon as a server has written it. The store is open only while someone waits: with another
 * connection left open, SQLite would spare the restarted server its recovery.
 */
export async function nextRecord(server, wanted) {
  const store = await openStoreOf(server);
  try {
    let found = false;
    const receive = (records) => void (found ||= records.some(wanted));
    store.follow(await store.lastPosition(), { receive, fail: () => (found = true) });
    while (!found) await sleep(2).then(() => store.lastPosition());
  } finally {
    await store.close();
  }
}
