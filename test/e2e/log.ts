import { setTimeout as sleep } from 'node:timers/promises';
import { openEventStore } from '../../apps/api/src/ports/event-store';

export const openStoreOf = ({ data, env }) =>
  openEventStore({ url: env.EVENTSTORE_URL, dataDir: data, namespace: env.DEBRIEF_NAMESPACE });

/** Every record in a server's store, read behind its back. */
export async function storedRecords(server) {
  if (server.records) return server.records();
  const store = await openStoreOf(server);
  try {
    const records = [];
    const failures = [];
    const last = (await store.lastPosition()) ?? -1;
    store.follow(null, { receive: (batch) => records.push(...batch), fail: (error) => failures.push(error) });
    while ((records.at(-1)?.position ?? -1) < last) {
      if (failures.length) throw failures[0];
      await sleep(1);
    }
    return records;
  } finally {
    await store.close();
  }
}

/** Makes an embedded store in a folder, with the records of a server's store. */
export async function copyLog(server, dataDir) {
  const copy = await openEventStore({ url: undefined, dataDir });
  for (const record of await storedRecords(server)) await copy.append(record.stream, record.revision - 1, [record]);
  await copy.close();
}
