import { StoreFull, StoreUnavailable } from '../errors';
import { codeOf, oneLine } from '../unknown-values';

/** Damage stays, whereas a full disk or a lock may be gone on the next try. */
export function isDamage(error: unknown): boolean {
  return /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));
}

export function isLocked(error: unknown): boolean {
  return codeOf(error).startsWith('SQLITE_BUSY');
}

export function unavailable(file: string, cause: unknown): StoreUnavailable {
  if (cause instanceof StoreUnavailable) return cause;
  // Where there is no room for its shared memory, SQLite only reports an I/O error.
  if (/^(SQLITE_FULL|ENOSPC|EDQUOT|SQLITE_IOERR_SHM(SIZE|OPEN))/.test(codeOf(cause))) {
    return new StoreFull(`The event store ${file} cannot be written: the disk is full. Make room.`, { cause });
  }
  return new StoreUnavailable(`The event store ${file} ${diagnose(cause)}.`, { cause });
}

function diagnose(error: unknown): string {
  const code = codeOf(error);
  if (isDamage(error))
    return 'is damaged: export it, then import the newest backup and that export into an empty folder';
  if (/^(SQLITE_READONLY|EACCES|EPERM|EROFS)/.test(code)) return 'cannot be written: check its permissions';
  if (isLocked(error)) return 'is locked by another process';
  return `cannot be used: ${oneLine(error)}`;
}
