import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { StoreFull, StoreUnavailable } from '../errors';
import { RowStore, type NewRow, type Row } from '../row-store';
import { oneLine, textAt } from '../unknown-values';

interface Schema extends DBSchema {
  events: { key: number; value: NewRow & { readonly position?: number }; indexes: { place: [string, number] } };
}

/** The largest count that IndexedDB takes. */
const ALL = 2 ** 32 - 1;

/** The log of a browser. Its tabs share it as instances share a server's, and tell each other when they append. */
export class IndexedDbStore extends RowStore {
  readonly description: string;
  private readonly otherTabs: BroadcastChannel;
  private isClosed = false;

  static async open(name: string): Promise<IndexedDbStore> {
    return new IndexedDbStore(name, await connect(name).catch(fail));
  }

  private constructor(
    private readonly name: string,
    private db: IDBPDatabase<Schema>,
  ) {
    super();
    this.description = `IndexedDB “${name}”`;
    this.otherTabs = new BroadcastChannel(name);
    this.otherTabs.onmessage = () => this.notice();
  }

  /** The revision is checked inside the transaction, so of two tabs only one can append at it. */
  protected addRows(rows: readonly NewRow[], isNew: (near: readonly Row[]) => boolean): Promise<number | null> {
    const [{ stream, revision } = { stream: '', revision: 0 }] = rows;
    return this.use(async (db) => {
      const { store, done } = db.transaction('events', 'readwrite', { durability: 'strict' });
      const add = async (): Promise<number[]> => {
        const near = await store.index('place').getAll(placesOf(stream, revision - 1), rows.length + 1);
        return isNew(withPositions(near)) ? Promise.all(rows.map((row) => store.add(row))) : [];
      };
      const [positions] = await Promise.all([add(), done]);
      if (positions.length) this.otherTabs.postMessage(null);
      return positions.at(-1) ?? null;
    });
  }

  protected async readRows(stream: string, from: number, limit: number): Promise<Row[]> {
    const range = placesOf(stream, from);
    return withPositions(await this.use((db) => db.getAllFromIndex('events', 'place', range, Math.min(limit, ALL))));
  }

  protected async readRowsAfter(position: number, limit: number): Promise<Row[]> {
    return withPositions(await this.use((db) => db.getAll('events', IDBKeyRange.lowerBound(position, true), limit)));
  }

  protected readLastPosition(): Promise<number | null> {
    return this.use(async (db) => (await db.transaction('events').store.openKeyCursor(null, 'prev'))?.key ?? null);
  }

  override close(): Promise<void> {
    this.isClosed = true;
    this.otherTabs.close();
    this.db.close();
    return super.close();
  }

  /** A phone may close the connection of a page in the background, so the call after a failure gets a new one. */
  private async use<Result>(work: (db: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
    try {
      return await work(this.db);
    } catch (error) {
      this.db.close();
      if (!this.isClosed) this.db = await connect(this.name).catch(() => this.db);
      return fail(error);
    }
  }
}

async function connect(name: string): Promise<IDBPDatabase<Schema>> {
  return openDB<Schema>(name, 1, {
    upgrade(db) {
      const events = db.createObjectStore('events', { keyPath: 'position', autoIncrement: true });
      events.createIndex('place', ['stream', 'revision'], { unique: true });
    },
  });
}

function placesOf(stream: string, from: number): IDBKeyRange {
  return IDBKeyRange.bound([stream, from], [stream, Infinity]);
}

/** IndexedDB gives each row its position as it adds it. */
function withPositions(rows: readonly Schema['events']['value'][]): Row[] {
  return rows.map((row) => ({ ...row, position: row.position ?? 0 }));
}

function fail(error: unknown): never {
  const Cause = textAt(error, 'name') === 'QuotaExceededError' ? StoreFull : StoreUnavailable;
  throw new Cause(`The browser’s storage failed: ${oneLine(error)}.`);
}
