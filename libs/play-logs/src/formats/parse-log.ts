import { badLog } from '../failures';
import type { InAllLanguages, RawLog } from '../raw-play';
import { decode } from '../text';
import { readBgStats } from './bg-stats';
import { isBggRefusal, readBgg } from './bgg';
import { readCsv } from './csv';

/** How a zip file, a gzip file and an old Excel workbook begin. */
const ARCHIVES = [
  [0x50, 0x4b, 3],
  [0x1f, 0x8b],
  [0xd0, 0xcf],
];

/** Tells the format from the contents, since people rename files. */
export function parseLog(bytes: Uint8Array, inAllLanguages: InAllLanguages): RawLog {
  if (ARCHIVES.some((start) => start.every((byte, at) => bytes[at] === byte))) throw badLog('log.zipped');
  const text = decode(bytes);
  const trimmed = text.trimStart();
  if (!trimmed) throw badLog('log.empty');
  if (isBggRefusal(trimmed)) throw badLog('log.bgg-token');
  if (/^\{\s*"(debrief|stream)"/.test(trimmed)) throw badLog('log.backup');
  if (/^[{[]/.test(trimmed)) return { source: 'bg-stats', entries: readBgStats(text) };
  if (trimmed.startsWith('<')) return readBgg(trimmed);
  return { source: 'csv', entries: readCsv(text, inAllLanguages) };
}
