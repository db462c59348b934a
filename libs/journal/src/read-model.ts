import { rmSync } from 'node:fs';
import { dirname } from 'node:path';
import type { EventStore, StoredRecord } from '@debrief/event-store';
import Database, { SqliteError, type Statement } from 'better-sqlite3';
import { CannotRun } from './failure';
import { FileSeal } from './file-seal';
import { hasSoundPages } from './intact';

export type Checkpoint = Pick<StoredRecord, 'id' | 'stream' | 'revision' | 'position'>;

export interface Opening {
  readonly afresh: boolean;
  /**
   * Leaves reading the whole file to `isIntact`, whose finding goes to `endTrust`. That is only for a file that is
   * untouched since a clean stop, and not far behind the log.
   */
  readonly onTrust?: boolean;
  readonly warn: (message: string) => void;
}

/** Above SQLite's defaults, which make a rebuild about a fifth slower. */
const PAGE_BYTES = 8192;
const WAL_PAGES = 4000;

const CACHE_KIB = 8000;
const NEAR = { share: 0.01, positions: 1000 };

/**
 * The SQLite file of the projections, which one process holds at a time. Writes gather in one open transaction,
 * where readers already see them, and are saved together with the checkpoint. What a crash loses is replayed.
 */
export class ReadModel {
  private readonly saveCheckpoint: Statement<[string, string, string, number, number]>;
  /** Set while the file is on trust. */
  private onDamage: (() => void) | undefined;

  private constructor(
    private readonly db: Database.Database,
    private readonly layout: string,
    private readonly lock?: Database.Database,
  ) {
    db.pragma(`page_size = ${PAGE_BYTES}`);
    db.pragma(`wal_autocheckpoint = ${WAL_PAGES}`);
    db.pragma(`cache_size = -${CACHE_KIB}`);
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
  static async open(file: string, layout: string, store: EventStore, opening: Opening): Promise<ReadModel> {
    const { afresh, warn } = opening;
    const lock = holdLock(file);
    const seal = new FileSeal(file);
    const onTrust = opening.onTrust && (await seal.isUntouched());
    const open = (): ReadModel | null => unlessDamaged(file, (db) => new ReadModel(db, layout, lock));
    if (!afresh) {
      const warnOfDamage = (): void => warn(`${file} is damaged, and is being rebuilt from the log.`);
      const altered = !onTrust && (await seal.isBroken());
      const found = open();
      if (!found || altered || !(onTrust ? found.trust(warnOfDamage) : hasSoundPages(found.db))) warnOfDamage();
      else if (found.checkpoint()?.layout === layout) {
        if (onTrust && (await found.isFarBehind(store))) {
          found.db.close();
          lock.close();
          return ReadModel.open(file, layout, store, { ...opening, onTrust: false });
        }
        if (!onTrust) seal.takeOff();
        if (await found.follows(store)) return found;
        warn('The log lacks a record that the projections had seen. Unless it was just restored, it has lost its end.');
      }
      found?.db.close();
    }
    remove(file);
    const fresh = open();
    if (!fresh) throw new CannotRun(`Cannot create ${file}.`);
    return fresh;
  }

  /** What outgrows SQLite's cache goes to a temporary file, which no other process can open. */
  static inMemory(): ReadModel {
    return new ReadModel(new Database(''), 'in memory');
  }

  /** Keeps all writes in the write-ahead log, so that the file stays as it was found. False if it is plainly damaged. */
  private trust(onDamage: () => void): boolean {
    try {
      this.db.pragma('wal_autocheckpoint = 0');
      this.checkpoint();
    } catch {
      return false;
    }
    this.onDamage = onDamage;
    return true;
  }

  isOnTrust(): boolean {
    return this.onDamage !== undefined;
  }

  /** Takes the finding of `isIntact`. Damaged projections are dropped. */
  endTrust(intact: boolean): void {
    const { onDamage } = this;
    this.onDamage = undefined;
    if (!onDamage) return;
    if (intact) {
      new FileSeal(this.db.name).takeOff();
      this.db.pragma(`wal_autocheckpoint = ${WAL_PAGES}`);
    } else {
      onDamage();
      this.drop();
    }
  }

  /** As after a rebuild that was cut short. Catching up on trust would pile all of it into the write-ahead log. */
  async isFarBehind(store: EventStore): Promise<boolean> {
    const end = (await store.lastPosition()) ?? 0;
    return end - (this.checkpoint()?.position ?? 0) > Math.max(end * NEAR.share, NEAR.positions);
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

  /** Leaves no projections, so that the next opening rebuilds them. */
  drop(): void {
    this.onDamage = undefined;
    this.db.close();
    remove(this.db.name);
  }

  async close(): Promise<void> {
    const seal = new FileSeal(this.db.name);
    // A new seal would vouch for a file that was never compared with its old one.
    if (this.isOnTrust()) this.endTrust(!(await seal.isBroken()));
    if (this.db.open) {
      this.db.close();
      if (this.lock) await seal.put();
    }
    this.lock?.close();
  }
}

function remove(file: string): void {
  for (const suffix of ['', '-wal', '-shm']) rmSync(file + suffix, { force: true });
  new FileSeal(file).takeOff();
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
