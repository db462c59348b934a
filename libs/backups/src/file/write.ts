import type { StoredRecord } from '@debrief/event-store';
import type { HashChains } from '@debrief/journal';
import { BackupChecksum, type Header, type Trailer } from './format';
import { lineOf } from './lines';

/** What a finished backup holds. */
export type BackupSummary = Trailer & Pick<HashChains, 'ends'>;

/** The text of a backup. It holds a damaged stream as far as it is sound, so that the file can always be restored. */
export async function* backupText(
  header: Header,
  batches: AsyncIterable<readonly StoredRecord[]>,
  cutShort?: readonly string[],
): AsyncGenerator<string, BackupSummary> {
  const checksum = new BackupChecksum(header);
  const lineFor = (record: StoredRecord): string => {
    const append = checksum.add(record);
    return append ? lineOf(append) : '';
  };

  yield lineOf(header);
  for await (const records of batches) yield records.map(lineFor).join('');
  const trailer = checksum.close(cutShort);
  yield lineOf(trailer);
  return { ...trailer, ends: checksum.chains.ends };
}
