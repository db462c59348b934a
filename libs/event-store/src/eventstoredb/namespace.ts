import type { RecordedEvent } from '@eventstore/db-client';
import { StoreUnavailable } from '../errors';
import type { StoredRecord } from '../event-store';
import { isObject } from '../unknown-values';

/** Our share of a database that other applications may use too. */
export class Namespace {
  readonly prefix: string;

  constructor(name: string) {
    // With a dot allowed, "debrief" would also match the streams of "debrief.test".
    if (!/^[\w-]+$/.test(name)) {
      throw new StoreUnavailable(`The namespace ${JSON.stringify(name)} may hold only letters, digits, "_" and "-".`);
    }
    this.prefix = `${name}.`;
  }

  wireName(stream: string): string {
    return this.prefix + stream;
  }

  /** Gives nothing for the server's own events, and others'. Following and `lastPosition` must agree on that. */
  recordOf(event: RecordedEvent | undefined): StoredRecord | undefined {
    if (!event?.position || !event.streamId.startsWith(this.prefix) || event.type.startsWith('$')) return undefined;
    return {
      id: event.id,
      type: event.type,
      data: event.isJson && isObject(event.data) ? event.data : {},
      stream: event.streamId.slice(this.prefix.length),
      revision: Number(event.revision),
      position: Number(event.position.commit),
    };
  }
}
