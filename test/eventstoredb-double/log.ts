import { randomUUID } from 'node:crypto';

export const MAX_APPEND_SIZE = 1024 * 1024;
const RECORD_OVERHEAD = 97;
const SYSTEM_EVENT_EVERY = 7;

export interface Proposed {
  readonly id: string;
  readonly type: string;
  readonly contentType: string;
  readonly data: Uint8Array;
  readonly metadata: Uint8Array;
}

export interface Recorded extends Proposed {
  readonly stream: string;
  readonly revision: number;
  readonly position: number;
  readonly created: number;
}

export type Expected = number | 'any' | 'no_stream' | 'stream_exists';

export type Outcome =
  | { readonly kind: 'success'; readonly last: Recorded | undefined }
  | { readonly kind: 'wrong-revision'; readonly current: number }
  | { readonly kind: 'too-large' | 'deleted' };

/** What a server stores, and its rules for appending. Knows nothing of gRPC. */
export class Log {
  readonly all: Recorded[] = [];
  readonly watchers = new Set<() => void>();
  private readonly streams = new Map<string, Recorded[]>();
  private readonly deleted = new Set<string>();
  private end = 0;
  private appends = 0;

  constructor() {
    this.writeSystemEvent('$user-admin', '$UserCreated');
  }

  stream(name: string): readonly Recorded[] {
    return this.streams.get(name) ?? [];
  }

  /** The index in `all` of the first event at or after a position. */
  indexAt(position: number): number {
    return this.all.findLastIndex((event) => event.position < position) + 1;
  }

  isDeleted(stream: string): boolean {
    return this.deleted.has(stream);
  }

  /** The stream's events stay in `$all` until a scavenge. */
  tombstone(stream: string): void {
    this.deleted.add(stream);
    this.writeSystemEvent(stream, '$streamDeleted');
    for (const watcher of this.watchers) watcher();
  }

  /** Only while nobody subscribes, since a subscription keeps its place as an index. */
  scavenge(): void {
    const kept = this.all.filter(({ stream, type }) => !this.deleted.has(stream) || type === '$streamDeleted');
    this.all.splice(0, Infinity, ...kept);
  }

  append(stream: string, expected: Expected, events: readonly Proposed[]): Outcome {
    if (this.deleted.has(stream)) return { kind: 'deleted' };
    if (events.reduce((sum, event) => sum + sizeOf(event), 0) > MAX_APPEND_SIZE) return { kind: 'too-large' };

    const existing = this.stream(stream);
    const current = existing.length - 1;
    const wrong: Outcome = { kind: 'wrong-revision', current };
    const replay = (matches: (Recorded | undefined)[]): Outcome =>
      events.length > 0 && events.every(({ id }, index) => matches[index]?.id === id)
        ? { kind: 'success', last: matches[events.length - 1] }
        : wrong;

    if (expected === 'stream_exists' && current < 0) return wrong;
    if (expected === 'any' || expected === 'stream_exists') {
      const known = events.map(({ id }) => existing.find((event) => event.id === id));
      if (known[0]) return replay(known);
    } else {
      const revision = expected === 'no_stream' ? -1 : expected;
      if (revision > current) return wrong;
      if (revision < current) return replay(existing.slice(revision + 1));
    }

    for (const event of events) this.write(stream, event);
    const last = this.stream(stream).at(-1);
    // A real `$all` often ends in an event that no application wrote.
    if (++this.appends % SYSTEM_EVENT_EVERY === 0) this.writeSystemEvent('$stats-127.0.0.1:2113', '$statsCollected');
    for (const watcher of this.watchers) watcher();
    return { kind: 'success', last };
  }

  private writeSystemEvent(stream: string, type: string): void {
    const data = Buffer.from('{}');
    this.write(stream, { id: randomUUID(), type, contentType: 'application/json', data, metadata: new Uint8Array() });
  }

  private write(stream: string, proposed: Proposed): void {
    const events = this.streams.get(stream) ?? [];
    const event = { ...proposed, stream, revision: events.length, position: this.end, created: Date.now() };
    this.end += sizeOf(proposed) + RECORD_OVERHEAD;
    events.push(event);
    this.streams.set(stream, events);
    this.all.push(event);
  }
}

function sizeOf({ data, metadata, type }: Proposed): number {
  return data.length + metadata.length + 2 * type.length;
}
