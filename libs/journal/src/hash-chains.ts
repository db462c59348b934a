import type { StoredRecord } from '@debrief/event-store';
import { follows, FORMAT } from '@debrief/timeline';
import { isEntry, recordedOf, type Recorded } from './recorded';

export interface StreamEnd {
  readonly length: number;
  readonly hash: string;
}

type ChainRecord = Pick<StoredRecord, 'stream' | 'revision' | 'data'>;

/** Verifies the hash chains of any number of streams, record by record. */
export class HashChains {
  /** Where the sound part of each stream ends. */
  readonly ends = new Map<string, StreamEnd>();
  /** The first record of each damaged stream that does not follow from the one before it. */
  readonly broken = new Map<string, ChainRecord>();

  /** A record whose hash is among the `refused` counts as damaged. */
  constructor(private readonly refused?: ReadonlySet<string>) {}

  lengthOf(stream: string): number {
    return this.ends.get(stream)?.length ?? 0;
  }

  /** Gives the record's entry if it is the next of a sound chain. A record that was already added is ignored. */
  add(record: ChainRecord): Recorded | null {
    const { stream, revision, data } = record;
    const { length = 0, hash = null } = this.ends.get(stream) ?? {};
    if (revision < length || this.broken.has(stream)) return null;
    const isNext = revision === length && isEntry(data) && data.format <= FORMAT && follows(stream, hash, data);
    if (isNext && !this.refused?.has(data.hash)) {
      this.ends.set(stream, { length: length + 1, hash: data.hash });
      return recordedOf(record, data);
    }
    this.broken.set(stream, record);
    return null;
  }
}

/** A newer format may be hashed in another way. But if a known one makes the hash hold, only the number is damaged. */
export function isFromNewerVersion(record: ChainRecord | undefined, before: ChainRecord | undefined): boolean {
  if (!record || !isEntry(record.data) || record.data.format <= FORMAT) return false;
  const { stream, data } = record;
  const previous = before && isEntry(before.data) ? before.data.hash : null;
  return !Array.from({ length: FORMAT }).some((_, below) => follows(stream, previous, { ...data, format: below + 1 }));
}
