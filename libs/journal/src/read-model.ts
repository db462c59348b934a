import { rmSync } from 'node:fs';
import type { EventStore, StoredRecord } from '@debrief/event-store';
import Database, { SqliteError, type Statement } from 'better-sqlite3';
import { CannotRun } from './failure';

export type Checkpoint = Pick<StoredRecord, 'id' | 'stream' | 'revision' | 'position'>;

const IN_MEMORY = ':memory:';

/**
 * The SQLite file of the projections, which one process holds at a time. Writes gather in one open transaction,
 * where readers already see them, and are saved together with the checkpoint. What a crash loses is replayed.
 */
export class ReadModel {
  private readonly saveCheckpoint: Statement<[string, string, string, number, number]>;

  private constructor(
    private readonly db: Database.Database,
    private readonly layout: string,
  ) {
    db.pragma('locking_mode = EXCLUSIVE');
    db.pragma('journal_mode = WAL');
    db.pragma('synchronous = NORMAL');
    db.exec(`BEGIN EXCLUSIVE;
      CREATE TABLE IF NOT EXISTS checkpoint (
        one INTEGER PRIMARY KEY, layout TEXT, id TEXT, stream TEXT, revision INTEGER, position INTEGER
      );
      COMMIT`);
    this.saveCheckpoint = db.prepare('REPLACE INTO checkpoint VALUES (1, ?, ?, ?, ?, ?)');
  }

  /** Starts afresh when told to, and when the file is damaged, has another layout or was made from another log. */
  static async open(file: string, layout: string, store: EventStore, afresh = false): Promise<ReadModel> {
    const found = ReadModel.lock(file, layout);
    if (found && !afresh && (await found.fits(store))) return found;
    found?.close();
    for (const suffix of ['', '-wal', '-shm']) rmSync(file + suffix, { force: true });
    const fresh = ReadModel.lock(file, layout);
    if (!fresh) throw new CannotRun(`Cannot create ${file}.`);
    return fresh;
  }

  static inMemory(): ReadModel {
    return new ReadModel(new Database(IN_MEMORY), IN_MEMORY);
  }

  private static lock(file: string, layout: string): ReadModel | null {
    let db: Database.Database | undefined;
    try {
      db = new Database(file, { timeout: 0 });
      return new ReadModel(db, layout);
    } catch (error) {
      db?.close();
      if (!(error instanceof SqliteError)) throw error;
      if (/NOTADB|CORRUPT/.test(error.code)) return null;
      if (error.code.includes('BUSY')) throw new CannotRun(`Another Debrief is using ${file}. Stop it first.`);
      throw new CannotRun(`Cannot write to ${file}: ${error.message}.`);
    }
  }

  private async fits(store: EventStore): Promise<boolean> {
    const saved = this.checkpoint();
    if (saved?.layout !== this.layout) return false;
    const [record] = await store.read(saved.stream, saved.revision, 1);
    return record?.id === saved.id && record.position === saved.position;
  }

  checkpoint(): (Checkpoint & { readonly layout: string }) | undefined {
    return this.db.prepare<[], Checkpoint & { layout: string }>('SELECT * FROM checkpoint').get();
  }

  define(tables: string): void {
    this.db.exec(tables);
  }

  prepare<Params extends unknown[], Row = never>(sql: string): Statement<Params, Row> {
    return this.db.prepare<Params, Row>(sql);
  }

  begin(): void {
    if (!this.db.inTransaction) this.db.exec('BEGIN');
  }

  save({ id, stream, revision, position }: Checkpoint): void {
    this.saveCheckpoint.run(this.layout, id, stream, revision, position);
    this.db.exec('COMMIT');
  }

  discard(): void {
    if (this.db.inTransaction) this.db.exec('ROLLBACK');
  }

  close(): void {
    this.db.close();
  }
}
