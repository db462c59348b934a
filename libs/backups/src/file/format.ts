import { createHash } from 'node:crypto';
import type { StoredRecord } from '@debrief/event-store';
import { isEntry } from '@debrief/journal';
import { digest, follows, type Entry } from '@debrief/timeline';

/** The layout of the file, which is apart from the format of the entries in it. */
export const LAYOUT = 1;

/** The first line. */
export interface Header {
  readonly debrief: 'backup';
  readonly layout: number;
  readonly at: string;
  /** The squad of an owner's download, which holds no secret. Null for a whole server. */
  readonly squad: string | null;
  /** The end of the log when the backup began. */
  readonly position: number | null;
  /** In a download: what the campaigns need to deal their hidden cards again. */
  readonly standIns?: object;
}

/** Each line between. */
export interface Append extends Omit<StoredRecord, 'position'> {
  readonly data: Entry;
}

/** The last line. */
export interface Trailer {
  readonly appends: number;
  readonly sha256: string;
}

export interface StreamEnd {
  readonly length: number;
  readonly hash: string;
}

export function newHeader(squad: string | null, position: number | null): Header {
  return { debrief: 'backup', layout: LAYOUT, at: new Date().toISOString(), squad, position };
}

/** Follows every hash chain of a file, and sums what the chains leave out: the order, the ids, and where each ends. */
export class Ledger {
  readonly ends = new Map<string, StreamEnd>();
  private readonly sum = createHash('sha256');
  private appends = 0;

  constructor({ layout, at, squad, position, standIns }: Header) {
    this.sum.update(JSON.stringify([layout, at, squad, position]) + (standIns ? digest(standIns) : ''));
  }

  /** Null when the record does not follow from the one before it in its stream. */
  enter({ stream, revision, id, type, data }: Omit<StoredRecord, 'position'>): Append | null {
    const end = this.ends.get(stream);
    if (revision !== (end?.length ?? 0) || !isEntry(data) || !follows(stream, end?.hash ?? null, data)) return null;
    this.ends.set(stream, { length: revision + 1, hash: data.hash });
    // A hash holds with or without its secret.
    this.sum.update(JSON.stringify([id, type, data.hash, 'secret' in data]));
    this.appends++;
    return { stream, revision, id, type, data };
  }

  close(): Trailer {
    return { appends: this.appends, sha256: this.sum.digest('hex') };
  }
}
