import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { type Credential, credentials } from './credentials';

interface Schema extends DBSchema {
  credentials: { key: string; value: Credential[] };
}

const KEY = 'all';

async function withCopy<Result>(work: (db: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
  const db = await openDB<Schema>('debrief-credentials', 1, {
    upgrade: (created) => void created.createObjectStore('credentials'),
  });
  return work(db).finally(() => db.close());
}

function save(): void {
  withCopy(async (db) => {
    const { store, done } = db.transaction('credentials', 'readwrite', { durability: 'strict' });
    await Promise.all([store.put(credentials.read(), KEY), done]);
  }).catch(() => undefined);
}

/**
 * On the site, a squad without its credential is lost. A browser writes `localStorage` to the disk many seconds late,
 * and may be killed first. So the credentials are also kept as the log is, and any that is missing is put back.
 */
export async function keepCredentialsTwice(): Promise<void> {
  const copy = await withCopy((db) => db.get('credentials', KEY)).catch(() => undefined);
  const held = credentials.read();
  const lost = copy?.filter(({ squadId }) => !held.some((it) => it.squadId === squadId)) ?? [];
  if (lost.length) credentials.write([...lost, ...held]);
  credentials.subscribe(save);
}
