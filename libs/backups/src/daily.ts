import { createReadStream } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { EventStore } from '@debrief/event-store';
import { Backup } from './export';
import type { Trailer } from './file/format';
import { readHeader } from './file/read';
import { PARTIAL, saveText } from './file/save';

/** The tables that were waiting for the server to start come first. */
const FIRST_LOOK_MS = 2000;
const LOOK_EVERY_MS = 10 * 60 * 1000;
/** After each batch of records, so that a long backup leaves most of the processor to the players. */
const PAUSE_MS = 40;
const DAILY = /^debrief-\d{4}-\d\d-\d\d\.jsonl\.gz/;

export interface Rotation {
  readonly folder: string;
  /** How many files to keep. */
  readonly keep: number;
}

export type DailyBackup = Pick<Trailer, 'damaged'> & { readonly file: string };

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
  await dropPartials(folder);

  const today = `debrief-${now.toISOString().slice(0, 10)}.jsonl.gz`;
  const earlier = await namesIn(folder, '.gz');
  // Days without play would otherwise push out every backup that differs.
  if (earlier.includes(today) || (await endOf(folder, earlier.at(-1))) === position) return null;
  const file = join(folder, today);
  const backup = new Backup(store, () => sleep(PAUSE_MS));
  await saveText(file, backup.text(), { signal });
  for (const older of earlier
    .reverse()
    .slice(keep - 1)
    .map((name) => join(folder, name)))
    if (!(await backup.lacksSomeOf(older))) await rm(older);
  return { file, damaged: backup.saved?.damaged };
}

async function namesIn(folder: string, ending: string): Promise<string[]> {
  return (await readdir(folder)).filter((name) => DAILY.test(name) && name.endsWith(ending)).sort();
}

/** A process that is killed while it saves leaves one. */
async function dropPartials(folder: string): Promise<void> {
  for (const name of await namesIn(folder, PARTIAL)) await rm(join(folder, name), { force: true });
}

async function endOf(folder: string, name: string | undefined): Promise<number | null> {
  if (name === undefined) return null;
  const header = await readHeader({ open: () => createReadStream(join(folder, name)) }).catch(() => null);
  return header?.position ?? null;
}

export interface BackupWatcher {
  made(backup: DailyBackup): void;
  /** It is tried again at the next look. */
  failed(error: unknown): void;
}

/** Looks soon, then every ten minutes. Gives the way to stop, which drops a backup that is under way. */
export function keepDailyBackups(store: EventStore, rotation: Rotation, watcher: BackupWatcher): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const running = (async () => {
    const waited = (ms: number): Promise<boolean> => sleep(ms, true, { signal, ref: false }).catch(() => false);
    const isNew = (await store.lastPosition().catch(() => null)) === null;
    for (let ms = isNew ? LOOK_EVERY_MS : FIRST_LOOK_MS; await waited(ms); ms = LOOK_EVERY_MS) {
      try {
        const made = await backUpDay(store, rotation, new Date(), signal);
        if (made) watcher.made(made);
      } catch (error) {
        if (!signal.aborted) watcher.failed(error);
      }
    }
  })();
  return () => {
    stopping.abort();
    return running;
  };
}
