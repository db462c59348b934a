import { deleteDB, openDB, type IDBPDatabase } from 'idb';

const KEY = 'latest';

/** An image only saves time at a start, so failing to read or write one is no fault. */
async function withImages<Result>(
  log: string,
  work: (db: IDBPDatabase<{ images: { key: string; value: Uint8Array } }>) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    const db = await openDB<{ images: { key: string; value: Uint8Array } }>(`${log}-projections`, 1, {
      upgrade: (created) => void created.createObjectStore('images'),
    });
    return await work(db).finally(() => db.close());
  } catch {
    return undefined;
  }
}

/** The latest image of the projections of the log with this name. */
export const loadImage = (log: string): Promise<Uint8Array | undefined> =>
  withImages(log, (db) => db.get('images', KEY));

export const saveImage = (log: string, image: Uint8Array): Promise<unknown> =>
  withImages(log, (db) => db.put('images', image, KEY));

export const deleteImage = (log: string): Promise<void> => deleteDB(`${log}-projections`).catch(() => undefined);
