import { mkdir, readdir, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Backup, readHeader } from '@debrief/backups';
import type { EventStore } from '@debrief/event-store';
import { eventStoreUrl, type DataOptions } from '../ports/data-folder';
import { log } from '../ports/log';
import { fileSource, PARTIAL, saveText } from './save-text';

/** The players who were waiting for the server to start come first. */
const FIRST_LOOK_MS = 2000;
const LOOK_EVERY_MS = 10 * 60 * 1000;
/** After each batch of records, so that a long backup leaves most of the processor to the players. */
const PAUSE_MS = 40;
const DAILY = /^debrief-\d{4}-\d\d-\d\d\.jsonl\.gz/;

export interface BackupOptions extends DataOptions {
  readonly keepBackups: number;
}

interface Rotation {
  readonly folder: string;
  /** How many files to keep. */
  readonly keep: number;
}

export interface DailyBackup {
  readonly file: string;
  readonly damaged: object | undefined;
}

/** Makes the day's backup if it is due, and only then drops the oldest, unless they hold what the log has lost. */
export async function backUpDay(
  store: EventStore,
  { folder, keep }: Rotation,
  now: Date,
  signal?: AbortSignal,
): Promise<DailyBackup | null> {
  const position = await store.lastPosition();
  if (position === null) return null;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  // A process that is killed while it saves leaves a partial file.
  for (const name of await namesIn(folder, PARTIAL)) await rm(join(folder, name), { force: true });

  const today = `debrief-${now.toISOString().slice(0, 10)}.jsonl.gz`;
  const earlier = await namesIn(folder, '.gz');
  // Days without play would otherwise push out every backup that differs.
  if (earlier.includes(today) || (await endOf(folder, earlier.at(-1))) === position) return null;
  const file = join(folder, today);
  const backup = new Backup(store, () => sleep(PAUSE_MS));
  await saveText(file, backup.text(), { signal });
  const oldest = earlier.toReversed().slice(keep - 1);
  for (const older of oldest.map((name) => join(folder, name)))
    if (!(await backup.lacksSomeOf(fileSource(older)))) await rm(older);
  return { file, damaged: backup.saved?.damaged };
}

async function namesIn(folder: string, ending: string): Promise<string[]> {
  return (await readdir(folder)).filter((name) => DAILY.test(name) && name.endsWith(ending)).sort();
}

async function endOf(folder: string, name: string | undefined): Promise<number | null> {
  if (name === undefined) return null;
  const header = await readHeader(fileSource(join(folder, name))).catch(() => null);
  return header?.position ?? null;
}

/**
 * Looks soon, then every ten minutes. Gives the way to stop, which drops a backup that is under way. It serves the
 * embedded store alone: several instances on EventStoreDB would each make the same file.
 */
export function startDailyBackups(store: EventStore, { data, keepBackups: keep }: BackupOptions): () => Promise<void> {
  if (eventStoreUrl() || !keep) return () => Promise.resolve();
  const rotation = { folder: resolve(data, 'backups'), keep };
  const stopping = new AbortController();
  const { signal } = stopping;
  const running = (async () => {
    const waited = (ms: number): Promise<boolean> => sleep(ms, true, { signal, ref: false }).catch(() => false);
    const isNew = (await store.lastPosition().catch(() => null)) === null;
    for (let ms = isNew ? LOOK_EVERY_MS : FIRST_LOOK_MS; await waited(ms); ms = LOOK_EVERY_MS) {
      try {
        const made = await backUpDay(store, rotation, new Date(), signal);
        if (made?.damaged) log.warn(made, 'The daily backup holds only so many appends of these damaged streams');
        else if (made) log.debug(made, 'Made the daily backup');
      } catch (error) {
        if (!signal.aborted) log.error({ err: error }, 'The daily backup failed');
      }
    }
  })();
  return () => {
    stopping.abort();
    return running;
  };
}
