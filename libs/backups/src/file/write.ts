import type { StoredRecord } from '@debrief/event-store';
import { CannotRun } from '@debrief/journal';
import { Ledger, type Header, type Trailer } from './format';
import { lineOf } from './lines';

/** The text of a backup. It stops at a broken chain, so that no file is made that could not be restored. */
export async function* backupText(
  header: Header,
  batches: AsyncIterable<readonly StoredRecord[]>,
): AsyncGenerator<string, Trailer> {
  const ledger = new Ledger(header);
  const lineFor = (record: StoredRecord): string => {
    const append = ledger.enter(record);
    if (append) return lineOf(append);
    throw new CannotRun(`The hash chain is broken at append ${record.revision + 1} of ${record.stream}.`);
  };

  yield lineOf(header);
  for await (const records of batches) yield records.map(lineFor).join('');
  const trailer = ledger.close();
  yield lineOf(trailer);
  return trailer;
}
