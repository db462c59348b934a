import { CannotRun, Failure } from '@debrief/journal';
import { translate } from '../../graphql/translate';
import type { DataOptions } from '../../storage';
import { withFile } from './files';
import { importBackup } from './import-backup';

export interface ImportOptions extends DataOptions {
  readonly dryRun?: boolean;
}

export async function importFile(file: string, options: ImportOptions): Promise<void> {
  try {
    await withFile(file, (source) => importBackup(source, options));
  } catch (error) {
    throw error instanceof Failure ? new CannotRun(`${file}: ${translate(error.reason, 'en')}`) : error;
  }
}
