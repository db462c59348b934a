import { rmSync } from 'node:fs';
import { Backup, planRestore, readAppends, restore } from '@debrief/backups';
import { chainEntry } from '@debrief/timeline';
import { v4 as uuid } from 'uuid';
import { openEventStore } from '../../apps/api/src/ports/event-store';
import { translate } from '../../libs/engine/src/graphql/translate';
import { scratchFolder } from '../e2e/server';

/** In pieces that end anywhere, as a file's do. */
export function sourceOf(content, piece = 997) {
  const bytes = Buffer.from(content);
  return {
    async *open() {
      for (let at = 0; at < bytes.length; at += piece) yield bytes.subarray(at, at + piece);
    },
  };
}

/** Gives a way to open stores, which are gone after the test. */
export function scratchStores() {
  const opened = [];
  afterEach(async () => {
    for (const { store, folder } of opened.splice(0)) {
      await store.close();
      rmSync(folder, { recursive: true });
    }
  });
  return async () => {
    const folder = scratchFolder();
    const store = await openEventStore({ url: undefined, dataDir: folder });
    opened.push({ store, folder });
    return Object.assign(store, { folder });
  };
}

/** Appends a well-chained entry. */
export async function write(store, stream, body = {}, more = {}) {
  const last = (await store.read(stream, 0, 10_000)).at(-1);
  const entry = { format: 1, at: '2025-03-01T20:00:00.000Z', by: null, body: { type: 'Noted', ...body }, ...more };
  const data = chainEntry(stream, last?.data.hash ?? null, entry);
  await store.append(stream, last?.revision ?? -1, [{ id: uuid(), type: 'Noted', data }]);
}

export async function textOf(store) {
  let text = '';
  for await (const piece of new Backup(store).text()) text += piece;
  return text;
}

export async function restoreInto(store, content) {
  const plan = await planRestore(readAppends(sourceOf(content)), store);
  await restore(readAppends(sourceOf(content)), plan, store);
  return plan;
}

export const reasonOf = (work) =>
  work.then(
    () => 'It was accepted.',
    (error) => (error.reason ? translate(error.reason, 'en') : Promise.reject(error)),
  );
