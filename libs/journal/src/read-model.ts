import { rmSync } from 'node:fs';
import { dirname } from 'node:path';
import type { EventStore, StoredRecord } from '@debrief/event-store';
import Database, { SqliteError, type Statement } from 'better-sqlite3';
import { CannotRun } from './failure';
import { FileSeal } from './file-seal';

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
    private readonly lock?: Database.Database,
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
  static async open(
    file: string,
    layout: string,
    store: EventStore,
    { afresh, warn }: { readonly afresh: boolean; readonly warn: (message: string) => void },
  ): Promise<ReadModel> {
    const lock = holdLock(file);
    const open = (): ReadModel | null => unlessDamaged(file, (db) => new ReadModel(db, layout, lock));
    const altered = await new FileSeal(file).wasBroken();
    const found = open();
    if (!afresh) {
      if (!found || altered || !found.isSound()) warn(`${file} is damaged, and is being rebuilt from the log.`);
      else if (found.checkpoint()?.layout === layout) {
        if (await found.follows(store)) return found;
        warn('The log lacks a record that the projections had seen. Unless it was just restored, it has lost its end.');
      }
    }
    found?.db.close();
    for (const suffix of ['', '-wal', '-shm']) rmSync(file + suffix, { force: true });
    const fresh = open();
    if (!fresh) throw new CannotRun(`Cannot create ${file}.`);
    return fresh;
  }

  static inMemory(): ReadModel {
    return new ReadModel(new Database(IN_MEMORY), IN_MEMORY);
  }

  private isSound(): boolean {
    try {
      return this.db.pragma('quick_check(1)', { simple: true }) === 'ok';
    } catch {
      return false;
    }
  }

  private async follows(store: EventStore): Promise<boolean> {
    const saved = this.checkpoint();
    if (!saved) return false;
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

  async close(): Promise<void> {
    this.db.close();
    if (this.lock?.open) await new FileSeal(this.db.name).put();
    this.lock?.close();
  }
}

/** An empty file of its own, since the projections' file can be deleted. The lock ends with its process. */
function holdLock(file: string): Database.Database {
  const path = `${file}-lock`;
  const take = (db: Database.Database): Database.Database => db.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  const lock = unlessDamaged(path, take);
  if (lock) return lock;
  rmSync(path);
  return holdLock(file);
}

function unlessDamaged<Opened>(file: string, open: (db: Database.Database) => Opened): Opened | null {
  let db: Database.Database | undefined;
  try {
    db = new Database(file, { timeout: 0 });
    return open(db);
  } catch (error) {
    db?.close();
    if (!(error instanceof SqliteError)) throw error;
    if (/NOTADB|CORRUPT/.test(error.code) || error.code === 'SQLITE_ERROR') return null;
    if (error.code.includes('BUSY')) throw new CannotRun(`Another Debrief is using ${dirname(file)}. Stop it first.`);
    throw new CannotRun(`Cannot write to ${file}: ${error.message}.`);
  }
}
