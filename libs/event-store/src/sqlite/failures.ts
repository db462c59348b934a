import { codeOf, oneLine } from '../causes';
import { StoreFull, StoreUnavailable } from '../errors';

/** Its message is the record's place. */
export class UnreadableRecord extends Error {}

/** Damage stays, whereas a full disk or a lock may be gone on the next try. */
export function isDamage(error: unknown): boolean {
  return error instanceof UnreadableRecord || /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));
}

export function isLocked(error: unknown): boolean {
  return codeOf(error).startsWith('SQLITE_BUSY');
}

export function unavailable(file: string, cause: unknown): StoreUnavailable {
  if (cause instanceof StoreUnavailable) return cause;
  if (/^(SQLITE_FULL|ENOSPC)/.test(codeOf(cause))) {
    return new StoreFull(`The event store ${file} cannot be written: the disk is full.`, { cause });
  }
  return new StoreUnavailable(`The event store ${file} ${diagnose(cause)}.`, { cause });
}

function diagnose(error: unknown): string {
  const code = codeOf(error);
  if (error instanceof UnreadableRecord) return `is damaged at ${error.message}: restore it from a backup`;
  if (isDamage(error)) return 'is damaged: restore it from a backup';
  if (/^(SQLITE_READONLY|EACCES|EPERM|EROFS)/.test(code)) return 'cannot be written: check its permissions';
  if (isLocked(error)) return 'is locked by another process';
  return `cannot be used: ${oneLine(error)}`;
}
