import { rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { codeOf } from '@debrief/event-store';
import { eraseDeleted, OVERWRITE_DELETED } from '@debrief/event-store/sqlite';
import { OperatorError, DamagedProjections, isDamage, type SqlConnection, type SqlDatabase } from '@debrief/journal';
import Sqlite from 'better-sqlite3';

/** Pages and write-ahead log are above SQLite's defaults, which make projecting about a fifth slower. */
const SETTINGS = `PRAGMA locking_mode = EXCLUSIVE; PRAGMA page_size = 8192; PRAGMA wal_autocheckpoint = 4000;
  PRAGMA cache_size = -8000; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; ${OVERWRITE_DELETED}`;

/** The SQLite file of the projections, which one process holds at a time. */
export class ProjectionsFile implements SqlDatabase {
  private readonly lock: SqlConnection | undefined;

  /** Without a name, what outgrows SQLite's cache goes to a temporary file, which no other process can open. */
  constructor(readonly name = '') {
    if (!name) return;
    // An empty file of its own is locked, since the projections' file can be deleted. The lock ends with its process.
    if (statSync(`${name}-lock`, { throwIfNoEntry: false })?.size) rmSync(`${name}-lock`);
    this.lock = connect(`${name}-lock`, 'PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  }

  connect(setUp: (db: SqlConnection) => void): SqlConnection {
    return connect(this.name, SETTINGS, setUp);
  }

  eraseDeleted(db: SqlConnection): void {
    eraseDeleted(db, this.name);
  }

  /** Releases up to stored format 2 kept the file's digest beside it. */
  erase(): void {
    if (this.name) for (const suffix of ['', '-wal', '-shm', '-sha256']) rmSync(this.name + suffix, { force: true });
  }

  close(): void {
    this.lock?.close();
  }
}

function connect(file: string, settings: string, setUp?: (db: SqlConnection) => void): SqlConnection {
  let db: SqlConnection | undefined;
  try {
    db = new Sqlite(file, { timeout: 0 });
    db.exec(settings);
    setUp?.(db);
    return db;
  } catch (error) {
    db?.close();
    const code = codeOf(error);
    if (isDamage(error) || code === 'SQLITE_ERROR') throw new DamagedProjections();
    if (code.includes('BUSY')) throw new OperatorError(`Another Debrief is using ${dirname(file)}. Stop it first.`);
    throw new OperatorError(`Cannot write to ${file} (${code}). Make room on its disk, or check its permissions.`);
  }
}
