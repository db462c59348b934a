import type { StoredRecord } from '@debrief/event-store';
import type { Chains } from '@debrief/journal';
import { Ledger, type Header, type Trailer } from './format';
import { lineOf } from './lines';

/** What a finished backup holds. */
export type Saved = Trailer & Pick<Chains, 'ends'>;

/** The text of a backup. It holds a damaged stream as far as it is sound, so that the file can always be restored. */
export async function* backupText(
  header: Header,
  batches: AsyncIterable<readonly StoredRecord[]>,
  cutShort?: readonly string[],
): AsyncGenerator<string, Saved> {
  const ledger = new Ledger(header);
  const lineFor = (record: StoredRecord): string => {
    const append = ledger.enter(record);
    return append ? lineOf(append) : '';
  };

  yield lineOf(header);
  for await (const records of batches) yield records.map(lineFor).join('');
  const trailer = ledger.close(cutShort);
  yield lineOf(trailer);
  return { ...trailer, ends: ledger.chains.ends };
}
