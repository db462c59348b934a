import { buffer } from 'node:stream/consumers';
import { looksLikeBackup } from '@debrief/backups';
import { OperatorError, Failure } from '@debrief/journal';
import type { LogFile } from '@debrief/play-logs';
import { printable } from '../printable';
import { withFile } from './files';
import { importBackup } from './import-backup';
import { importPlays, type ImportOptions } from './import-plays';

/** One backup, or any number of play logs. */
export async function importFiles(names: readonly string[], options: ImportOptions): Promise<void> {
  const logs: LogFile[] = [];
  try {
    for (const name of names) {
      await withFile(name, async (source) => {
        if (!(await looksLikeBackup(source))) return void logs.push({ name, bytes: await buffer(source.open()) });
        if (names.length > 1) throw new OperatorError(`${name} is a backup, which is restored by itself.`);
        if (options.squad === undefined) return importBackup(source, options);
        throw new OperatorError(`${name} is a backup, which is restored whole. Leave out --squad.`);
      });
    }
    if (logs.length) await importPlays(logs, options);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    // The reader names the file if there are several.
    throw new OperatorError(`${names.length === 1 ? `${names[0]}: ` : ''}${printable(error.reason)}`);
  }
}
