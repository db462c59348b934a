import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { DELETIONS } from '../deletions';
import { StoreFull, StoreUnavailable } from '../errors';
import { NO_STREAM, type Durability } from '../event-store';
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
    const connection = connect(name);
    await connection.catch(fail);
    return new IndexedDbStore(name, connection);
  }

  private constructor(
    private readonly name: string,
    private connection: Promise<IDBPDatabase<Schema>>,
  ) {
    super();
    this.description = `IndexedDB “${name}”`;
    this.otherTabs = new BroadcastChannel(name);
    this.otherTabs.onmessage = () => this.notice();
  }

  /** The revision is checked inside the transaction, so of two tabs only one can append at it. */
  protected addRows(
    stream: string,
    expectedRevision: number,
    rows: readonly NewRow[],
    durability: Durability,
  ): Promise<number | null> {
    return this.use(async (db) => {
      const transaction = db.transaction('events', 'readwrite', { durability });
      const { store, done } = transaction;
      const add = async (): Promise<number[]> => {
        const fromExpected = await store.index('place').getAllKeys(placesOf(stream, expectedRevision), 2);
        const isAtEnd = fromExpected.length === (expectedRevision === NO_STREAM ? 0 : 1);
        const adding: Promise<number>[] = [];
        try {
          for (const row of isAtEnd ? rows : []) adding.push(store.add(row));
        } catch (error) {
          // A request that fails ends its transaction. One that cannot even be made does not.
          transaction.abort();
          void Promise.allSettled(adding);
          throw error;
        }
        return Promise.all(adding);
      };
      const [positions] = await Promise.all([add(), done]);
      if (positions.length && !this.isClosed) this.otherTabs.postMessage(null);
      return positions.at(-1) ?? null;
    });
  }

  protected deleteRows(streams: readonly string[], rowsFrom: (revision: number) => NewRow[]): Promise<number> {
    return this.use(async (db) => {
      const { store, done } = db.transaction('events', 'readwrite', { durability: 'strict' });
      const keysOf = (stream: string): Promise<number[]> => store.index('place').getAllKeys(placesOf(stream, 0));
      const change = async (): Promise<number[]> => {
        const [earlier, ...keys] = await Promise.all([keysOf(DELETIONS), ...streams.map(keysOf)]);
        const positions = await Promise.all(rowsFrom(earlier.length).map((row) => store.add(row)));
        await Promise.all(keys.flat().map((key) => store.delete(key)));
        return positions;
      };
      const [positions] = await Promise.all([change(), done]);
      if (!this.isClosed) this.otherTabs.postMessage(null);
      return Math.max(...positions);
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

  override async close(): Promise<void> {
    this.isClosed = true;
    this.otherTabs.close();
    await Promise.all([super.close(), disconnect(this.connection)]);
  }

  /** A phone may close the connection of a page in the background, so what fails is tried once more, on a new one. */
  private async use<Result>(work: (db: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
    const { connection } = this;
    try {
      return await work(await connection);
    } catch (error) {
      if (this.isClosed) return fail(error);
      if (this.connection === connection) this.connection = disconnect(connection).then(() => connect(this.name));
      return this.connection.then(work).catch(fail);
    }
  }
}

async function disconnect(connection: Promise<IDBPDatabase<Schema>>): Promise<void> {
  (await connection.catch(() => undefined))?.close();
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
