import { setImmediate as nextTurn } from 'node:timers/promises';
import type { EventStore, StoredRecord } from '@debrief/event-store';
import { isEntry } from '@debrief/journal';
import { withhold } from '@debrief/timeline';
import { newHeader } from '../file/format';
import { backupText } from '../file/write';

const PAGE = 50;

interface Reading {
  readonly stream: string;
  readonly length: number;
  /** Read and not yet given, the next one last. */
  page: StoredRecord[];
}

/** One squad's streams, as far as the given lengths, with every secret left out. Their hashes still check. */
export function exportSquad(
  store: EventStore,
  squad: string,
  campaigns: ReadonlyMap<string, number>,
  standIns: object,
): AsyncIterable<string> {
  const lengths = new Map([[`squad-${squad}`, Infinity], ...campaigns]);
  return backupText({ ...newHeader(squad, null), standIns }, inLogOrder(store, lengths));
}

async function* inLogOrder(store: EventStore, lengths: ReadonlyMap<string, number>): AsyncGenerator<StoredRecord[]> {
  const read = async ({ stream, length }: Reading, from: number, limit: number): Promise<StoredRecord[]> =>
    (await store.read(stream, from, Math.min(limit, length - from))).reverse();
  const next = ({ page }: Reading): number => page.at(-1)?.position ?? Infinity;

  // One record of each at first, as few streams are played in at any one time.
  const readings = [...lengths].map(([stream, length]): Reading => ({ stream, length, page: [] }));
  for (const reading of readings) reading.page = await read(reading, 0, 1);
  readings.sort((a, b) => next(b) - next(a));

  let batch: StoredRecord[] = [];
  for (let reading = readings.pop(); reading; reading = readings.pop()) {
    const record = reading.page.pop();
    if (!record) continue;
    batch.push(isEntry(record.data) ? { ...record, data: withhold(record.data) } : record);
    if (!reading.page.length) reading.page = await read(reading, record.revision + 1, PAGE);
    const position = next(reading);
    if (position < Infinity) readings.splice(readings.findLastIndex((it) => next(it) > position) + 1, 0, reading);
    if (batch.length < PAGE) continue;
    yield batch;
    batch = await nextTurn([]);
  }
  yield batch;
}
