import { rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { crc32 } from 'node:zlib';
import { codeOf } from '@debrief/event-store';
import Sqlite, { type Database } from 'better-sqlite3';
import { CannotRun } from './failure';

/** Pages and write-ahead log are above SQLite's defaults, which make projecting about a fifth slower. */
const SETTINGS = `PRAGMA locking_mode = EXCLUSIVE; PRAGMA page_size = 8192; PRAGMA wal_autocheckpoint = 4000;
  PRAGMA cache_size = -8000; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL`;

export class DamagedProjections extends Error {}

export function isDamage(error: unknown): boolean {
  return error instanceof DamagedProjections || /NOTADB|CORRUPT/.test(codeOf(error));
}

/** Replaces a file that has other tables than these. An empty name is a temporary file. */
export function openProjections(file: string, tables: string): Database {
  const found = connect(file, (db) => {
    const schema = (): unknown[] => db.prepare('SELECT sql FROM sqlite_schema').pluck().all();
    const layout = (): number => crc32(tables + schema().join()) | 0;
    db.exec(SETTINGS);
    if (!schema().length) db.transaction(() => db.exec(tables).pragma(`user_version = ${layout()}`))();
    if (db.pragma('user_version', { simple: true }) !== layout()) db.close();
  });
  if (found.open) return found;
  removeProjections(file);
  return openProjections(file, tables);
}

/** Releases up to stored format 2 kept the file's digest beside it. */
export function removeProjections(file: string): void {
  if (file) for (const suffix of ['', '-wal', '-shm', '-sha256']) rmSync(file + suffix, { force: true });
}

/** Locks an empty file of its own, since the projections' file can be deleted. The lock ends with its process. */
export function lockProjections(file: string): Database {
  if (statSync(`${file}-lock`, { throwIfNoEntry: false })?.size) rmSync(`${file}-lock`);
  return connect(`${file}-lock`, (db) => db.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE'));
}

function connect(file: string, setUp: (db: Database) => unknown): Database {
  let db: Database | undefined;
  try {
    setUp((db = new Sqlite(file, { timeout: 0 })));
    return db;
  } catch (error) {
    db?.close();
    const code = codeOf(error);
    if (isDamage(error) || code === 'SQLITE_ERROR') throw new DamagedProjections();
    if (code.includes('BUSY')) throw new CannotRun(`Another Debrief is using ${dirname(file)}. Stop it first.`);
    throw new CannotRun(`Cannot write to ${file} (${code}). Make room on its disk, or check its permissions.`);
  }
}
