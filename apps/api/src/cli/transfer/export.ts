import { resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Backup } from '@debrief/backups';
import { OperatorError } from '@debrief/journal';
import { fileSource, saveText } from '../../backups/save-text';
import { checkLogPages, openStore, requireData, type DataOptions } from '../../ports/data-folder';
import { withProgress } from '../../ports/progress';
import { fileFailure } from './files';

export interface ExportOptions extends DataOptions {
  readonly out: string;
}

export async function exportBackup(options: ExportOptions): Promise<void> {
  const { out } = options;
  requireData(options);
  if (/\.sqlite(-wal|-shm)?$/i.test(out))
    throw new OperatorError(`A backup named ${out} could replace a database. End its name in .jsonl or .jsonl.gz.`);
  const store = await openStore(options);
  let done = 0;
  let file = out;
  const backup = new Backup(store, (share) => (done = share));
  const nameInstead = async (): Promise<string | null> =>
    (await backup.lacksSomeOf(fileSource(out), { ofThisLog: true }))
      ? (file = out.replace(/(\.jsonl)?(\.gz)?$/, '.incomplete$&'))
      : null;
  try {
    const saving =
      out === '-' ? pipeline(backup.text(), process.stdout) : saveText(out, backup.text(), { nameInstead });
    await withProgress('Saving the backup', () => done, saving);
  } catch (error) {
    throw fileFailure('write', out, error);
  } finally {
    await store.close();
  }
  const { appends = 0, damaged } = backup.saved ?? {};
  if (out !== '-') console.log(`Saved ${appends} appends to ${resolve(file)}. It holds secrets: keep it private.`);
  const faults = Object.entries(damaged ?? {}).map(
    ([stream, sound]) => `The log is damaged, so the backup lacks ${stream} from append ${sound + 1} on.`,
  );
  if (file !== out) faults.push(`${resolve(out)} was kept, because it holds appends that the log has lost.`);
  if (faults.length) throw new OperatorError(`${faults.join(' ')} Import an earlier backup to repair the log.`);
  checkLogPages(options);
}
