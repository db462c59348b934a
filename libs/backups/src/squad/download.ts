import type { EventStore, StoredRecord } from '@debrief/event-store';
import { inLogOrder, isEntry } from '@debrief/journal';
import { withoutSecret } from '@debrief/timeline';
import { newHeader } from '../file/format';
import { backupText } from '../file/write';

interface SquadExport {
  readonly squad: string;
  /** The owner who asks for it. */
  readonly owner: string;
  /** How many appends of each campaign's stream to take. */
  readonly lengths: ReadonlyMap<string, number>;
  readonly damaged: readonly string[];
  /** Given for a download, whose secrets are all left out. Its hashes still check. Without it, the file is whole. */
  readonly placeholderDeals?: object | undefined;
}

export function exportSquad(
  store: EventStore,
  { squad, owner, lengths, damaged, placeholderDeals: standIns }: SquadExport,
): AsyncIterable<string> {
  async function* records(): AsyncGenerator<StoredRecord[]> {
    const starts = [`squad-${squad}`, ...lengths.keys()].map((stream) => [stream, 0] as const);
    for await (const batch of inLogOrder(store, starts, Infinity)) {
      yield batch
        .filter(({ stream, revision }) => revision < (lengths.get(stream) ?? Infinity))
        .map((record) => (standIns && isEntry(record.data) ? { ...record, data: withoutSecret(record.data) } : record));
    }
  }
  return backupText({ ...newHeader(squad, null), owner, standIns }, records(), damaged);
}
