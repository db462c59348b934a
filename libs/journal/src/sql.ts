import { codeOf } from '@debrief/event-store';
import { platform } from '@debrief/platform';

export interface Statement<Params extends unknown[], Row = unknown> {
  run(...params: Params): unknown;
  get(...params: Params): Row | undefined;
  all(...params: Params): Row[];
}

/** A synchronous connection to SQLite. Its errors have SQLite's `code`, such as `SQLITE_CORRUPT`. */
export interface SqlConnection {
  readonly open: boolean;
  readonly inTransaction: boolean;
  exec(sql: string): unknown;
  prepare<Params extends unknown[], Row>(sql: string): Statement<Params, Row>;
  /** Defines a function that SQL can call. Only the checksums need it. */
  function?(name: string, body: (sign: number, row: string) => number): unknown;
  close(): unknown;
}

/** Where a host keeps the projections. */
export interface SqlDatabase {
  /** Names it for people. */
  readonly name: string;
  /**
   * It is loaded from an image that was stored in one piece, by storage that finds its own damage. Its rows then have
   * no checksum, and opening a squad checks only where each hash chain ends.
   */
  readonly isStoredWhole?: boolean;
  /** Gives a connection on which `setUp` has run. Throws `DamagedProjections` if the database cannot be read. */
  connect(setUp: (db: SqlConnection) => void): SqlConnection;
  /** Removes what is left of deleted rows. It is called outside a transaction. */
  eraseDeleted(db: SqlConnection): void;
  /** Empties it, once its connection is closed. */
  erase(): void;
  close(): void;
}

export class DamagedProjections extends Error {}

export function isDamage(error: unknown): boolean {
  return error instanceof DamagedProjections || /NOTADB|CORRUPT/.test(codeOf(error));
}

/** The first column of each row. */
export function valuesOf(db: SqlConnection, sql: string): unknown[] {
  return db
    .prepare<[], object>(sql)
    .all()
    .map((row): unknown => Object.values(row)[0]);
}

/** Erases a database that has other tables than these. */
export function connectWithTables(database: SqlDatabase, tables: string): SqlConnection {
  const found = database.connect((db) => {
    // VACUUM changes the order in which they are kept.
    const schema = (): unknown[] => valuesOf(db, 'SELECT sql FROM sqlite_schema ORDER BY name');
    const layout = (): number => platform.crypto.crc32(tables + schema().join()) | 0;
    if (!schema().length) {
      db.exec(`BEGIN; ${tables}`);
      db.exec(`PRAGMA user_version = ${layout()}; COMMIT`);
    }
    if (valuesOf(db, 'PRAGMA user_version')[0] !== layout()) db.close();
  });
  if (found.open) return found;
  database.erase();
  return connectWithTables(database, tables);
}
