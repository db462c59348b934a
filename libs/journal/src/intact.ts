import { pathToFileURL } from 'node:url';
import Database from 'better-sqlite3';
import { FileSeal } from './file-seal';

export function hasSoundPages(db: Database.Database): boolean {
  try {
    return db.pragma('quick_check(1)', { simple: true }) === 'ok';
  } catch {
    return false;
  }
}

/**
 * Checks projections that another process has opened on trust, and whose file therefore stands still. This process must
 * have been started with `SQLITE_USE_URI=1`, since only a URI can tell SQLite to read past the other's lock.
 */
export async function isIntact(file: string): Promise<boolean> {
  if (await new FileSeal(file).isBroken()) return false;
  let db: Database.Database | undefined;
  try {
    db = new Database(`${pathToFileURL(file).href}?immutable=1`, { readonly: true });
    return hasSoundPages(db);
  } catch {
    return false;
  } finally {
    db?.close();
  }
}
