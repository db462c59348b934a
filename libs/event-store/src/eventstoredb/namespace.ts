import type { RecordedEvent } from '@eventstore/db-client';
import { DELETED, deletionOf, DELETIONS } from '../deletions';
import { StoreUnavailable } from '../errors';
import type { StoredRecord } from '../event-store';
import { isObject } from '../unknown-values';

const GENERATION = /^(?:(\d+)\.)?(.*)$/s;

/**
 * Our share of a database that other applications may use too. The server never takes the name of a deleted stream
 * again, so a stream that was deleted twice is next written as `debrief.2.squad-…`. That number is its generation.
 */
export class Namespace {
  readonly prefix: string;
  /** How many records of `DELETIONS` it has learned of, and the names that the last of them put out of use. */
  deletions: { readonly count: number; readonly lastNames: readonly string[] } = { count: 0, lastNames: [] };
  private readonly generations = new Map<string, number>();

  constructor(name: string) {
    // With a dot allowed, "debrief" would also match the streams of "debrief.test".
    if (!/^[\w-]+$/.test(name)) {
      throw new StoreUnavailable(`The namespace ${JSON.stringify(name)} may hold only letters, digits, "_" and "-".`);
    }
    this.prefix = `${name}.`;
  }

  wireName(stream: string): string {
    const generation = this.generations.get(stream);
    return this.prefix + (generation ? `${generation}.${stream}` : stream);
  }

  /** Takes note of a record if it is the next deletion. */
  learn(record: StoredRecord): void {
    if (record.stream !== DELETIONS || record.revision !== this.deletions.count) return;
    const streams = deletionOf(record)?.streams ?? [];
    this.deletions = { count: record.revision + 1, lastNames: streams.map((stream) => this.wireName(stream)) };
    for (const stream of streams) this.generations.set(stream, (this.generations.get(stream) ?? 0) + 1);
  }

  /** Gives nothing for the server's own events, and others'. Following and `lastPosition` must agree on that. */
  recordOf(event: RecordedEvent | undefined): StoredRecord | undefined {
    if (!event?.position || !event.streamId.startsWith(this.prefix) || event.type.startsWith('$')) return undefined;
    const [, generation = 0, stream = ''] = GENERATION.exec(event.streamId.slice(this.prefix.length)) ?? [];
    // The records of a deleted stream stay in `$all` until the server is scavenged.
    const isDeleted = Number(generation) < (this.generations.get(stream) ?? 0);
    return {
      id: event.id,
      type: event.type,
      data: !isDeleted && event.isJson && isObject(event.data) ? event.data : {},
      stream: isDeleted ? DELETED : stream,
      revision: Number(event.revision),
      position: Number(event.position.commit),
    };
  }
}
