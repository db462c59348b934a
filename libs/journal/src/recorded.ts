import type { StoredRecord } from '@debrief/event-store';
import type { Entry } from '@debrief/timeline';
import { v4 as uuid } from 'uuid';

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
  idOf(record: { readonly stream: string }): string;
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

export function recordedOf({ stream, revision }: Pick<StoredRecord, 'stream' | 'revision'>, entry: Entry): Recorded {
  // Here and wherever each moment passes: a spread that adds fields takes V8 microseconds, and slows down their readers.
  const { format, at, by, command, body, secret, commitment, hash } = entry;
  return { format, at, by, command, body, secret, commitment, hash, stream, version: revision + 1 };
}

/** It follows from the entry, so that the store knows an append that is sent again. */
export function recordId({ hash }: Entry): string {
  return uuid({ random: Uint8Array.from(hash.match(/../g) ?? [], (byte) => parseInt(byte, 16)) });
}

/** For EventStoreDB's stream browser and its `$by_correlation_id` projection. Debrief never reads it. */
export function metadataOf(stream: string, squad: string | null, entry: Entry): object {
  return {
    $correlationId: entry.command?.key ?? recordId(entry),
    squad: squad ?? undefined,
    campaign: /^campaign-(.+)/.exec(stream)?.[1],
    member: entry.by ?? undefined,
  };
}

/** Reads JSON that a projection wrote from a value of the same type. */
// oxlint-disable-next-line typescript/no-unnecessary-type-parameters
export function parseStoredJson<Value>(json: string): Value {
  // oxlint-disable-next-line typescript/no-unsafe-return
  return JSON.parse(json);
}
