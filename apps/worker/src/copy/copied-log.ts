import type { CopiedPage } from '@debrief/campaigns';
import type { NewRow, Row } from '@debrief/event-store';
import { parseStoredJson, recordId, type StreamEnd } from '@debrief/journal';
import { chainEntry } from '@debrief/timeline';
import { deleteDB, openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { deleteImage } from '../engine/images';
import type { CopyPage } from '../protocol';

interface Schema extends DBSchema {
  rows: { key: number; value: NewRow & { readonly position?: number } };
  /** By stream: its end in the server's log, and the hash that ends the copy's own chain. */
  ends: { key: string; value: StreamEnd & { readonly stream: string; readonly ownHash: string } };
  /** Has one entry once the copy has caught up with the server. */
  whole: { key: string; value: true };
}

async function withCopy<Result>(name: string, work: (db: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
  const db = await openDB<Schema>(name, 1, {
    upgrade(created) {
      created.createObjectStore('rows', { keyPath: 'position', autoIncrement: true });
      created.createObjectStore('ends', { keyPath: 'stream' });
      created.createObjectStore('whole');
    },
  });
  return work(db).finally(() => db.close());
}

export async function endsOf(name: string): Promise<string> {
  const ends = await withCopy(name, (db) => db.getAll('ends'));
  return JSON.stringify(Object.fromEntries(ends.map(({ stream, length, hash }) => [stream, { length, hash }])));
}

/** It takes only a record that is the next of its stream, since another tab may have been sent the same page. */
export function addPage(name: string, { fromStart, records, hasMore }: CopyPage): Promise<unknown> {
  return withCopy(name, (db) => {
    const transaction = db.transaction(['rows', 'ends', 'whole'], 'readwrite');
    const [rows, ends, whole] = [
      transaction.objectStore('rows'),
      transaction.objectStore('ends'),
      transaction.objectStore('whole'),
    ];
    async function add(): Promise<void> {
      if (fromStart) await Promise.all([rows.clear(), ends.clear(), whole.clear()]);
      for (const { stream, revision, type, entry, hash } of parseStoredJson<CopiedPage['records']>(records)) {
        const end = await ends.get(stream);
        // Another tab has emptied the copy, and is filling it again.
        if (revision > (end?.length ?? 0)) return;
        if (revision < (end?.length ?? 0)) continue;
        const data = chainEntry(stream, end?.ownHash ?? null, entry);
        await Promise.all([
          rows.add({ stream, revision, type, id: recordId(data), json: JSON.stringify(data) }),
          ends.put({ stream, length: revision + 1, hash, ownHash: data.hash }),
        ]);
      }
      if (!hasMore) await whole.put(true, 'whole');
    }
    return Promise.all([add(), transaction.done]);
  });
}

/** Null until the copy has been whole. */
export function rowsOf(name: string): Promise<Row[] | null> {
  return withCopy(name, async (db) => {
    if (!(await db.count('whole'))) return null;
    return (await db.getAll('rows')).map((row) => ({ ...row, position: row.position ?? 0 }));
  });
}

export async function deleteCopy(name: string): Promise<void> {
  await Promise.all([deleteDB(name), deleteImage(name)]);
}
