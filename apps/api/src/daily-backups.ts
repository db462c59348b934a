import { resolve } from 'node:path';
import { exportStore, keepDailyBackups, saveText } from '@debrief/backups';
import type { EventStore } from '@debrief/event-store';
import { runInBackground } from './background/run';
import { eventStoreUrl, isLarge, type DataOptions } from './data-folder';
import { log } from './log';
import type { Storage } from './storage';

export interface BackupOptions extends DataOptions {
  readonly keepBackups: number;
}

/**
 * For the embedded store alone: several instances on EventStoreDB would each make the same file. Gives the way to stop.
 */
export function startDailyBackups({ store, sound }: Storage, options: BackupOptions): () => Promise<void> {
  let isWanted = !eventStoreUrl() && options.keepBackups > 0;
  let stop: (() => Promise<void>) | undefined;
  // After the log's check, so that only one process at a time reads all of it. The server reports a failed check.
  sound.then(
    () => (stop = isWanted ? keepBackups(store, options) : undefined),
    () => undefined,
  );
  return async () => {
    isWanted = false;
    await stop?.();
  };
}

function keepBackups(store: EventStore, options: BackupOptions): () => Promise<void> {
  async function save(file: string, signal: AbortSignal): Promise<void> {
    if (await isLarge(options, store)) await runInBackground(options, { type: 'back-up', file }, { signal });
    else await saveText(file, exportStore(store), signal);
  }
  return keepDailyBackups(store, { folder: resolve(options.data, 'backups'), keep: options.keepBackups }, save, {
    made: (file) => log.debug({ file }, 'Made the daily backup'),
    failed: (error) => log.error({ err: error }, 'The daily backup failed'),
  });
}
