import { looksLikeBackup } from '@debrief/backups';
import { OperatorError, Failure } from '@debrief/journal';
import { printable } from '../printable';
import { withFile } from './files';
import { importBackup } from './import-backup';
import { importPlays, type ImportOptions } from './import-plays';

export async function importFile(file: string, options: ImportOptions): Promise<void> {
  try {
    await withFile(file, async (source) => {
      if (!(await looksLikeBackup(source))) return importPlays(source, options);
      if (options.squad === undefined) return importBackup(source, options);
      throw new OperatorError(`${file} is a backup, which is restored whole. Leave out --squad.`);
    });
  } catch (error) {
    throw error instanceof Failure ? new OperatorError(`${file}: ${printable(error.reason)}`) : error;
  }
}
