import { resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { exportStore, saveText } from '@debrief/backups';
import { CannotRun } from '@debrief/journal';
import { openStore, requireData, type DataOptions } from '../../data-folder';
import { withProgress } from '../../progress';
import { fileFailure } from './files';

export interface ExportOptions extends DataOptions {
  readonly out: string;
}

export async function exportBackup(options: ExportOptions): Promise<void> {
  const { out } = options;
  requireData(options);
  if (/\.sqlite(-wal|-shm)?$/i.test(out))
    throw new CannotRun(`A backup named ${out} could replace a database. End its name in .jsonl or .jsonl.gz.`);
  const store = await openStore(options);
  let appends = 0;
  let done = 0;
  const text = async function* (): AsyncGenerator<string> {
    ({ appends } = yield* exportStore(store, (share) => (done = share)));
  };
  try {
    const saving = out === '-' ? pipeline(text, process.stdout) : saveText(out, text());
    await withProgress('Saving the backup', () => done, saving);
  } catch (error) {
    throw fileFailure('write', out, error);
  } finally {
    await store.close();
  }
  if (out !== '-') console.log(`Saved ${appends} appends to ${resolve(out)}. It holds secrets: keep it private.`);
}
