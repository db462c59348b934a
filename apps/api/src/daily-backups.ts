import { resolve } from 'node:path';
import { keepDailyBackups } from '@debrief/backups';
import type { EventStore } from '@debrief/event-store';
import { log } from './log';
import { eventStoreUrl } from './storage';

export interface BackupOptions {
  readonly data: string;
  readonly keepBackups: number;
}

/** For the embedded store alone: several instances on EventStoreDB would each make the same file. Gives the way to stop. */
export function startDailyBackups(store: EventStore, { data, keepBackups }: BackupOptions): () => Promise<void> {
  if (eventStoreUrl() || !keepBackups) return () => Promise.resolve();
  return keepDailyBackups(
    store,
    { folder: resolve(data, 'backups'), keep: keepBackups },
    {
      made: (file) => log.debug({ file }, 'Made the daily backup'),
      failed: (error) => log.error({ err: error }, 'The daily backup failed'),
    },
  );
}
