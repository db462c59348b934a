import type { EventStore, StoredRecord } from '@debrief/event-store';
import { inLogOrder, isEntry } from '@debrief/journal';
import { withoutSecret } from '@debrief/timeline';
import { newHeader } from '../file/format';
import { backupText } from '../file/write';

/** One squad's streams, as far as the given lengths, with every secret left out. Their hashes still check. */
export function exportSquad(
  store: EventStore,
  squad: string,
  campaigns: ReadonlyMap<string, number>,
  standIns: object,
  damaged: readonly string[],
): AsyncIterable<string> {
  async function* publicRecords(): AsyncGenerator<StoredRecord[]> {
    const starts = [`squad-${squad}`, ...campaigns.keys()].map((stream) => [stream, 0] as const);
    for await (const records of inLogOrder(store, starts, Infinity)) {
      yield records
        .filter(({ stream, revision }) => revision < (campaigns.get(stream) ?? Infinity))
        .map((record) => (isEntry(record.data) ? { ...record, data: withoutSecret(record.data) } : record));
    }
  }
  return backupText({ ...newHeader(squad, null), standIns }, publicRecords(), damaged);
}
