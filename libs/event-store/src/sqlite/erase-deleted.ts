import { statSync } from 'node:fs';

/** SQLite otherwise leaves the bytes of a deleted row in the file. */
export const OVERWRITE_DELETED = 'PRAGMA secure_delete = ON';

/** No request is served while a file is rewritten, which takes about 5 ms for each MiB. */
const MOST_BYTES_TO_REWRITE = 128 * 2 ** 20;

/**
 * Removes what is left of deleted rows: older pages in the write-ahead log, and stray copies where SQLite moved a row.
 * It is called outside a transaction.
 */
export function eraseDeleted(database: { exec(sql: string): unknown }, file: string): void {
  const attempt = (sql: string): void => {
    try {
      database.exec(sql);
    } catch {
      // The rows are deleted all the same. A full disk, which is a reason to delete, has no room for a rewrite.
    }
  };
  const emptyWriteAheadLog = 'PRAGMA wal_checkpoint(TRUNCATE)';
  attempt(emptyWriteAheadLog);
  if ((statSync(file, { throwIfNoEntry: false })?.size ?? Infinity) <= MOST_BYTES_TO_REWRITE)
    attempt(`VACUUM; ${emptyWriteAheadLog}`);
}
