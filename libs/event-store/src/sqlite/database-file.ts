import { accessSync, constants, existsSync, rmSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite, { type Database } from 'better-sqlite3';
import { StoreUnavailable } from '../errors';
import { OVERWRITE_DELETED } from './erase-deleted';
import { isLocked, unavailable } from './failures';

const FORMAT = 1;
const LOCK_WAIT_MS = 3000;
const LOCK_RETRY_MS = 20;
const PROBE_BYTES = 65_536;
/** In KiB. Reading the whole log fills a cache of any size, and gains nothing from it. */
const SMALL_CACHE = 'cache_size = -4000';

export const NEVER_DELETE = `CREATE TRIGGER never_delete BEFORE DELETE ON events
  BEGIN SELECT RAISE(ABORT, 'events are append-only'); END`;

// The revision check is a trigger so that appending one record is one statement. It also stops INSERT OR REPLACE,
// which deletes without firing the delete trigger.
const SCHEMA = `
  CREATE TABLE events (
    position INTEGER PRIMARY KEY,
    stream TEXT NOT NULL,
    revision INTEGER NOT NULL,
    id TEXT NOT NULL,
    type TEXT NOT NULL,
    json TEXT NOT NULL,
    UNIQUE (stream, revision)
  ) STRICT;

  CREATE TRIGGER only_append BEFORE INSERT ON events
  WHEN NEW.revision <> coalesce((SELECT max(revision) + 1 FROM events WHERE stream = NEW.stream), 0)
    OR EXISTS (SELECT 1 FROM events WHERE position = NEW.position)
  BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;

  CREATE TRIGGER never_update BEFORE UPDATE ON events BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;
  ${NEVER_DELETE};

  PRAGMA user_version = ${FORMAT};
`;

export async function openDatabase(file: string): Promise<Database> {
  const deadline = performance.now() + LOCK_WAIT_MS;
  for (;;) {
    try {
      return connect(file);
    } catch (error) {
      // When two processes switch a new file to WAL together, SQLite fails one of them instead of making it wait.
      if (!isLocked(error) || performance.now() > deadline) throw error;
      await sleep(LOCK_RETRY_MS);
    }
  }
}

/** Finds out by trying, since a quota does not show in a disk's free space. */
export function hasRoomBeside(file: string): boolean {
  const probe = `${file}-probe`;
  try {
    writeFileSync(probe, Buffer.alloc(PROBE_BYTES));
    return true;
  } catch {
    return false;
  } finally {
    rmSync(probe, { force: true });
  }
}

function connect(file: string): Database {
  if (existsSync(file)) inspect(file, (found) => found.prepare('SELECT max(position) FROM events').get());
  // The log holds the games' secrets, so only its owner may read it.
  else if (file) writeFileSync(file, '', { flag: 'a', mode: 0o600 });

  const database = new Sqlite(file, { timeout: LOCK_WAIT_MS });
  try {
    database.pragma('journal_mode = WAL');
    database.pragma('synchronous = FULL');
    // On macOS a plain fsync leaves the data in the drive's cache. Other systems ignore this.
    database.pragma('fullfsync = ON');
    database.pragma(SMALL_CACHE);
    database.exec(OVERWRITE_DELETED);
    const createSchema = database.transaction(() => {
      // Asked again under the lock, as another process may be starting too.
      if (isBlank(database)) database.exec(SCHEMA);
    });
    if (isBlank(database)) createSchema.immediate();
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** Reads every page of the file, if there is one, and writes none. Opening it looks only at the few that it needs. */
export function checkPages(file: string): void {
  if (!existsSync(file)) return;
  try {
    inspect(file, (database) => {
      database.pragma(SMALL_CACHE);
      const finding = String(database.pragma('integrity_check(1)', { simple: true }));
      if (finding !== 'ok') throw new Sqlite.SqliteError(finding, 'SQLITE_CORRUPT');
    });
  } catch (error) {
    throw unavailable(file, error);
  }
}

/** Refuses a file before anything is written to it. */
function inspect(file: string, look: (database: Database) => void): void {
  // SQLite would quietly open an unwritable file for reading.
  accessSync(file, constants.R_OK | constants.W_OK);
  // Closing a writable connection would fold a leftover write-ahead log into the file.
  const database = new Sqlite(file, { readonly: existsSync(`${file}-wal`), timeout: LOCK_WAIT_MS });
  try {
    if (!isBlank(database)) look(database);
  } finally {
    database.close();
  }
}

/** Throws when the file is neither blank nor in our format. */
function isBlank(database: Database): boolean {
  const { format, tables } = database
    .prepare<[], { format: number; tables: number }>(
      'SELECT user_version AS format, (SELECT count(*) FROM sqlite_schema) AS tables FROM pragma_user_version',
    )
    .get() ?? { format: 0, tables: 0 };

  if (format === FORMAT) return false;
  if (format === 0 && tables === 0) return true;
  throw new StoreUnavailable(
    format > FORMAT
      ? `The event store ${database.name} has format ${format}, from a newer Debrief: upgrade to open it.`
      : `The file ${database.name} is not a Debrief event store.`,
  );
}
