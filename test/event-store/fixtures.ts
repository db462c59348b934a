import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type EventStore, type StoredRecord } from '@debrief/event-store';
import { IndexedDbStore } from '@debrief/event-store/indexeddb';
import { openEventStore, type EventStoreOptions } from '../../apps/api/src/ports/event-store';
import { startDouble } from '../eventstoredb-double';

const cleanUps: (() => unknown)[] = [];

afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

export function afterTest(cleanUp: () => unknown) {
  cleanUps.push(cleanUp);
}

export function aFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'debrief-events-'));
  afterTest(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function aDouble() {
  const double = await startDouble();
  afterTest(() => double.stop());
  return double;
}

export async function aStore(options: Partial<EventStoreOptions>) {
  const store = await openEventStore({ url: undefined, dataDir: options.dataDir ?? aFolder(), ...options });
  afterTest(() => store.close());
  return store;
}

export async function anIndexedDbStore(name: string) {
  const store = await IndexedDbStore.open(name);
  afterTest(() => store.close());
  return store;
}

export function aRecord(data: object = {}) {
  return { id: randomUUID(), type: 'Noted', data };
}

export function records(count: number) {
  return Array.from({ length: count }, (_, index) => aRecord({ index }));
}

export function ids(list: readonly { id: string }[]) {
  return list.map(({ id }) => id);
}

export async function until(holds: () => boolean) {
  for (let tries = 0; !holds(); tries++) {
    if (tries === 4000) throw new Error(`Never came true: ${holds.toString()}`);
    await sleep(5);
  }
}

export function aFollower(store: EventStore, after: number | null = null) {
  const batches: (readonly StoredRecord[])[] = [];
  const failures: unknown[] = [];
  const following = store.follow(after, {
    receive: (batch) => batches.push(batch),
    fail: (error) => failures.push(error),
  });
  return {
    batches,
    failures,
    stop: () => following.stop(),
    async gets(count: number) {
      await until(() => batches.flat().length >= count);
      return batches.flat();
    },
  };
}
