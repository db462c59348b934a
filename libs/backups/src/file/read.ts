import { isObject, MAX_APPEND_BYTES, storedBytes, type StoredRecord } from '@debrief/event-store';
import { FORMAT } from '@debrief/timeline';
import { validate as isUuid } from 'uuid';
import { badFile } from '../locales/say';
import { LAYOUT, BackupChecksum, RECORD_TYPE, type Append, type Header } from './format';
import { linesOf, type Line } from './lines';
import { textOf, type FileSource } from './text';
import { isWithinLimits } from './value-limits';

/** Goes by the first few words, so that a damaged backup is still told from a play log. */
export async function looksLikeBackup(source: FileSource): Promise<boolean> {
  for await (const text of textOf(source)) return /"debrief"\s*:\s*"backup"|^\s*\{\s*"stream"/.test(text.slice(0, 400));
  return false;
}

export async function readHeader(source: FileSource): Promise<Header> {
  if (await looksLikeBackup(source)) for await (const [line] of linesOf(source)) if (line) return headerOf(line);
  throw badFile('backup.not-one');
}

function headerOf({ number, value }: Line): Header {
  if (!isObject(value) || value.debrief !== 'backup') throw badFile('backup.no-header');
  const { layout, at, squad, position, owner, standIns } = value;
  if (typeof layout === 'number' && layout > LAYOUT) throw badFile('backup.newer');
  const named = squad === null || (typeof squad === 'string' && /^[\w-]{1,100}$/.test(squad));
  if (layout !== LAYOUT || typeof at !== 'string' || !named || (position !== null && typeof position !== 'number'))
    throw badFile('backup.bad-line', { line: number });
  if (!isWithinLimits(standIns, true)) throw badFile('backup.unplayable');
  return {
    debrief: 'backup',
    layout,
    at,
    squad,
    position,
    ...(typeof owner === 'string' && { owner }),
    ...(isObject(standIns) && { standIns }),
  };
}

/**
 * Every append of a file. Only when this has run to its end is the file known to be whole and unchanged.
 * `lacks` is told of each stream that was damaged when the file was made.
 */
export async function* readAppends(source: FileSource, lacks?: (stream: string) => void): AsyncGenerator<Append> {
  let checksum: BackupChecksum | undefined;
  let ended = false;
  for await (const lines of linesOf(source)) {
    for (const line of lines) {
      if (ended) throw badFile('backup.after-end', { line: line.number });
      if (!checksum) checksum = new BackupChecksum(headerOf(line));
      else if (isObject(line.value) && 'sha256' in line.value) {
        ended = checkTrailer(checksum, line.value);
        if (isObject(line.value.damaged)) for (const stream of Object.keys(line.value.damaged)) lacks?.(stream);
      } else yield appendOf(checksum, line);
    }
  }
  if (!ended) throw badFile('backup.cut');
}

function checkTrailer(checksum: BackupChecksum, told: Record<string, unknown>): true {
  const { appends, sha256 } = checksum.close();
  if (told.appends !== appends) throw badFile('backup.count', { found: appends, told: String(told.appends) });
  if (told.sha256 !== sha256) throw badFile('backup.sum');
  return true;
}

function appendOf(checksum: BackupChecksum, { number: line, value }: Line): Append {
  const record = isObject(value) ? recordOf(value) : null;
  if (!record) throw badFile('backup.bad-line', { line });
  if ('format' in record.data && Number(record.data.format) > FORMAT) throw badFile('backup.newer');
  const append = checksum.add(record);
  if (!append) throw badFile('backup.broken', { line, stream: record.stream, append: record.revision + 1 });
  return append;
}

/** Takes only what both stores would, so that neither refuses a line halfway through a restore. */
function recordOf(line: Record<string, unknown>): Omit<StoredRecord, 'position'> | null {
  const { stream, revision, id, type, data } = line;
  if (typeof stream !== 'string' || !/^[a-z]+-[\w-]{1,100}$/.test(stream) || typeof revision !== 'number') return null;
  if (typeof id !== 'string' || !isUuid(id) || typeof type !== 'string' || !RECORD_TYPE.test(type)) return null;
  if (!isObject(data) || !isObject(data.body)) return null;
  const record = { stream, revision, id, type, data };
  return sizeOf(record) > MAX_APPEND_BYTES ? null : record;
}

export function sizeOf({ type, data }: Pick<StoredRecord, 'type' | 'data'>): number {
  return storedBytes(type, JSON.stringify(data));
}
