import type { EventStore, StoredRecord } from '@debrief/event-store';
import { follows } from '@debrief/timeline';
import { isEntry } from './recorded';

export interface Verified {
  readonly appends: number;
  /** How many appends each stream holds. */
  readonly lengths: ReadonlyMap<string, number>;
  /** The first record of each stream that does not follow from the one before it. */
  readonly broken: readonly StoredRecord[];
}

/** Is told how much of the log has been read, from 0 to 1. */
export type Progress = (share: number) => void;

/** Checks every hash chain in the store. It reads the log alone, so it can run beside a server. */
export async function verifyChains(store: EventStore, progress?: Progress): Promise<Verified> {
  const hashes = new Map<string, string>();
  const lengths = new Map<string, number>();
  const broken = new Map<string, StoredRecord>();
  let appends = 0;

  const check = (record: StoredRecord): void => {
    const { stream, data, revision } = record;
    const before = lengths.get(stream) ?? 0;
    appends++;
    lengths.set(stream, before + 1);
    if (broken.has(stream)) return;
    if (revision === before && isEntry(data) && follows(stream, hashes.get(stream) ?? null, data))
      hashes.set(stream, data.hash);
    else broken.set(stream, record);
  };

  const last = await store.lastPosition();
  if (last !== null) {
    await new Promise<void>((resolve, reject) => {
      const following = store.follow(null, {
        fail: reject,
        receive(records) {
          records.forEach(check);
          const reached = records.at(-1)?.position ?? 0;
          progress?.(reached / last);
          if (reached < last) return;
          following.stop();
          resolve();
        },
      });
    });
  }
  return { appends, lengths, broken: [...broken.values()] };
}
