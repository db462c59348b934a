import { resolve } from 'node:path';
import { keepDailyBackups } from '@debrief/backups';
import type { EventStore } from '@debrief/event-store';
import { eventStoreUrl, type DataOptions } from './data-folder';
import { log } from '../operations/log';

export interface BackupOptions extends DataOptions {
  readonly keepBackups: number;
}

/**
 * For the embedded store alone: several instances on EventStoreDB would each make the same file. Gives the way to stop.
 */
export function startDailyBackups(store: EventStore, { data, keepBackups: keep }: BackupOptions): () => Promise<void> {
  if (eventStoreUrl() || !keep) return () => Promise.resolve();
  return keepDailyBackups(
    store,
    { folder: resolve(data, 'backups'), keep },
    {
      made({ file, damaged }) {
        if (damaged)
          log.warn({ file, damaged }, 'The daily backup holds only so many appends of these damaged streams');
        else log.debug({ file }, 'Made the daily backup');
      },
      failed: (error) => log.error({ err: error }, 'The daily backup failed'),
    },
  );
}
