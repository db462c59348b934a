import type { StoredRecord } from '@debrief/event-store';
import { HashChains, isEntry, recordId } from '@debrief/journal';
import { platform } from '@debrief/platform';
import { digest, type Entry } from '@debrief/timeline';
import { validate as isUuid } from 'uuid';

/** The layout of the file, which is apart from the format of the entries in it. */
export const LAYOUT = 1;

/** The first line. */
export interface Header {
  readonly debrief: 'backup';
  readonly layout: number;
  readonly at: string;
  /** The squad of a download, which holds no secret, or of a device's backup. Null for a whole server. */
  readonly squad: string | null;
  /** The end of the log when the backup began. */
  readonly position: number | null;
  /** In a squad's file: the owner who made it, and as whom it signs its next home in. */
  readonly owner?: string;
  /** In a download: placeholder deals, with which campaigns deal their hidden cards again. The name is stored. */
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
  /** The streams that were damaged in the store, each with the number of sound appends that the file holds. */
  readonly damaged?: Readonly<Record<string, number>>;
}

export const RECORD_TYPE = /^\w{1,100}$/;

export function newHeader(squad: string | null, position: number | null): Header {
  return { debrief: 'backup', layout: LAYOUT, at: new Date().toISOString(), squad, position };
}

/** Follows every hash chain of a file, and sums what the chains leave out: the order, the ids, and where each ends. */
export class BackupChecksum {
  readonly chains = new HashChains();
  private readonly sum = platform.crypto.createSha256();
  private appends = 0;

  constructor({ layout, at, squad, position, owner = '', standIns }: Header) {
    this.sum.update(JSON.stringify([layout, at, squad, position]) + owner + (standIns ? digest(standIns) : ''));
  }

  /** Null when the record does not follow from the one before it in its stream. */
  add(record: Omit<StoredRecord, 'position'>): Append | null {
    const { stream, revision, data } = record;
    if (!this.chains.add(record) || !isEntry(data)) return null;
    // No hash covers these two and nothing depends on them, so damage to one must not spoil the file.
    const id = isUuid(record.id) ? record.id : recordId(data);
    const type = RECORD_TYPE.test(record.type) ? record.type : data.body.type;
    // A hash holds with or without its secret.
    this.sum.update(JSON.stringify([id, type, data.hash, 'secret' in data]));
    this.appends++;
    return { stream, revision, id, type, data };
  }

  /** `cutShort` names streams that are known to be damaged beyond the records that were entered. */
  close(cutShort: readonly string[] = []): Trailer {
    const damaged = [...this.chains.broken.keys(), ...cutShort].map(
      (stream) => [stream, this.chains.lengthOf(stream)] as const,
    );
    const trailer = { appends: this.appends, sha256: this.sum.digest('hex') };
    return damaged.length ? { ...trailer, damaged: Object.fromEntries(damaged) } : trailer;
  }
}
