import type { StoredRecord } from '@debrief/event-store';
import { FORMAT, type Entry } from '@debrief/timeline';
import { CannotRun } from './failure';

export interface Body {
  readonly type: string;
}

export interface Recorded<Of extends Body = Body> extends Entry<Of> {
  readonly stream: string;
  /** How many appends its stream holds, this one included. */
  readonly version: number;
}

/** A kind of stream, which tells what its entries hold. */
export interface StreamKind<Of extends Body> {
  streamOf(id: string): string;
  idOf(recorded: Recorded<Of>): string;
  holds(recorded: Recorded): recorded is Recorded<Of>;
}

export function streamKind<Of extends Body>(kind: string): StreamKind<Of> {
  const prefix = `${kind}-`;
  return {
    streamOf: (id) => prefix + id,
    idOf: ({ stream }) => stream.slice(prefix.length),
    holds: (recorded): recorded is Recorded<Of> => recorded.stream.startsWith(prefix),
  };
}

export function isEntry(data: object): data is Entry {
  return 'format' in data && typeof data.format === 'number' && 'hash' in data && 'body' in data;
}

export function recordedOf({ stream, revision, data }: StoredRecord): Recorded {
  if (!isEntry(data)) throw new CannotRun(`Append ${revision + 1} of ${stream} is damaged.`);
  if (data.format > FORMAT) throw new CannotRun(`A newer version of Debrief wrote ${stream}. Upgrade to open it.`);
  // Here and wherever each moment passes: a spread that adds fields takes V8 microseconds, and slows down their readers.
  const { format, at, by, command, body, secret, commitment, hash } = data;
  return { format, at, by, command, body, secret, commitment, hash, stream, version: revision + 1 };
}

/** Reads JSON that a projection wrote from a value of the same type. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters
export function revive<Value>(json: string): Value {
  // eslint-disable-next-line @typescript-eslint/no-unsafe-return
  return JSON.parse(json);
}
