import type { StoredRecord } from '@debrief/event-store';
import { Checksums, type RowGroup } from './checksums';
import { connectWithTables, type SqlConnection, type SqlDatabase, type Statement } from './sql';

type LogPosition = Pick<StoredRecord, 'id' | 'stream' | 'revision' | 'position'>;

/** The last record that the rows of a squad or of the directory show, the version that made them, and their checksum. */
export type Checkpoint = LogPosition & { readonly version: string | null; readonly sum: number };

/** What a projection keeps in memory. It is cleared when rows are dropped or rolled back. */
export type Cache = Pick<Map<unknown, unknown>, 'clear'>;

const CHECKPOINTS = `CREATE TABLE checkpoints (
  owner TEXT PRIMARY KEY, sum INTEGER, version TEXT, id TEXT, stream TEXT, revision INTEGER, position INTEGER
) WITHOUT ROWID`;
const BEFORE_THE_LOG: LogPosition = { id: '', stream: '', revision: -1, position: -1 };
const SAVE_AFTER_MS = 250;

/**
 * The SQL tables of the projections. Writes gather in one open transaction,
 * where readers already see them, until they are saved. What a crash loses is projected again.
 */
export class ReadModel {
  onFailedSave: (error: unknown) => void = () => undefined;
  private saveTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly tables = [CHECKPOINTS];
  private readonly caches: Cache[] = [];
  /** The checkpoints of the open transaction, by owner. They are written once, as it is saved. */
  private readonly unsaved = new Map<string, Checkpoint>();
  private connection: { readonly db: SqlConnection; readonly checksums: Checksums } | undefined;
  private readonly selectCheckpoint = this.prepare<[string], Checkpoint>('SELECT * FROM checkpoints WHERE owner = ?');
  private readonly replaceCheckpoint = this.prepare<unknown[]>('REPLACE INTO checkpoints VALUES (?, ?, ?, ?, ?, ?, ?)');
  private readonly deleteCheckpoint = this.prepare<[string]>('DELETE FROM checkpoints WHERE owner = ?');

  constructor(readonly database: SqlDatabase) {}

  /**
   * Before the first use. A table needs an indexed column `squad` or `campaign`, which tells whose each row is. The
   * checksum reads only through that index, so no decision may rest on another.
   */
  define(tables: string): void {
    this.tables.push(tables);
  }

  addCache(cache: Cache): void {
    this.caches.push(cache);
  }

  /** The statement outlives its connection, since the database is erased when it is damaged. */
  prepare<Params extends unknown[], Row = never>(sql: string): Statement<Params, Row> {
    let prepared: { db: SqlConnection; statement: Statement<Params, Row> } | undefined;
    const statement = (): Statement<Params, Row> => {
      const { db } = this.connect();
      if (prepared?.db !== db) prepared = { db, statement: db.prepare(sql) };
      return prepared.statement;
    };
    return {
      run: (...params) => statement().run(...params),
      get: (...params) => statement().get(...params),
      all: (...params) => statement().all(...params),
    };
  }

  /** The owner is a squad or the directory. */
  checkpoint(owner: string): Checkpoint | undefined {
    const unsaved = this.connection?.db.inTransaction ? this.unsaved.get(owner) : undefined;
    return unsaved ?? this.selectCheckpoint.get(owner);
  }

  sumOf(part: RowGroup): number {
    return this.connect().checksums.sumOf(part);
  }

  /** Changes one owner's rows, and moves its checkpoint on to a record. After a failure, they are of no version. */
  write<Result>(owner: string, version: string | null, last: LogPosition | undefined, change: () => Result): Result {
    const { db, checksums } = this.connect();
    if (!db.inTransaction) {
      db.exec('BEGIN');
      this.unsaved.clear();
    }
    this.saveTimer ??= setTimeout(() => this.save(), SAVE_AFTER_MS);
    let finished: string | null = null;
    try {
      const result = change();
      finished = version;
      return result;
    } finally {
      if (finished === null) this.forget();
      const saved = this.checkpoint(owner);
      // Old drafts of a fork are projected only once the fork names its squad, and so after later records.
      const { id, stream, revision, position } =
        (last && saved && last.position < saved.position ? saved : last) ?? BEFORE_THE_LOG;
      const sum = ((saved?.sum ?? 0) + checksums.takeChange()) | 0;
      this.unsaved.set(owner, { id, stream, revision, position, sum, version: finished });
    }
  }

  drop(owner: string, part: RowGroup): void {
    this.write(owner, null, undefined, () => this.connect().checksums.delete(part));
  }

  /** Drops a squad's rows and its checkpoint, and leaves nothing of them where the database is kept. */
  erase(squad: string, parts: readonly RowGroup[]): void {
    if (!this.checkpoint(squad)) return;
    for (const part of parts) this.drop(squad, part);
    this.unsaved.delete(squad);
    this.deleteCheckpoint.run(squad);
    this.save();
    this.database.eraseDeleted(this.connect().db);
  }

  save(): void {
    clearTimeout(this.saveTimer);
    this.saveTimer = undefined;
    try {
      if (!this.connection?.db.inTransaction) return;
      for (const [owner, { sum, version, id, stream, revision, position }] of this.unsaved)
        this.replaceCheckpoint.run(owner, sum, version, id, stream, revision, position);
      this.connection.db.exec('COMMIT');
    } catch (error) {
      this.onFailedSave(error);
    }
  }

  /** Goes back to what was saved, or with `everything` to an empty database. */
  discard({ everything = false } = {}): void {
    if (this.connection?.db.inTransaction) this.connection.db.exec('ROLLBACK');
    this.connection?.checksums.takeChange();
    this.forget();
    if (!everything) return;
    this.connection?.db.close();
    this.connection = undefined;
    this.database.erase();
  }

  close(): void {
    this.connection?.db.close();
    this.database.close();
  }

  private forget(): void {
    for (const cache of this.caches) cache.clear();
  }

  private connect(): NonNullable<ReadModel['connection']> {
    if (this.connection) return this.connection;
    const db = connectWithTables(this.database, this.tables.toSorted().join(';'));
    const checksums = new Checksums(db);
    if (!this.database.isStoredWhole) checksums.followChanges();
    return (this.connection = { db, checksums });
  }
}
