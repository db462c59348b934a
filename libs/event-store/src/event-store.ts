/** The revision of a stream that holds nothing yet. */
export const NO_STREAM = -1;

/** The most that one append may hold, in either store. EventStoreDB refuses 1 MiB, metadata included. */
export const MAX_APPEND_BYTES = 1_000_000;

export interface NewRecord {
  /** A UUID. An append sent again with the same ids and expected revision succeeds and writes nothing. */
  readonly id: string;
  readonly type: string;
  /** In a stored record, it is empty if it can no longer be read. */
  readonly data: object;
  /** For EventStoreDB's own tools. No read gives it back, and SQLite does not keep it. */
  readonly metadata?: object;
}

export interface StoredRecord extends NewRecord {
  readonly stream: string;
  /** The place in its stream, from 0, without gaps. */
  readonly revision: number;
  /** The place among all streams. Positions grow, with gaps. */
  readonly position: number;
}

export interface Appended {
  /** Both are those of the append's last record. */
  readonly revision: number;
  readonly position: number;
}

/** A `relaxed` append need not wait for the disk, so a power cut may lose it, whole. Only IndexedDB makes use of that. */
export type Durability = 'strict' | 'relaxed';

/** What stays in the log of a squad that was deleted. */
export interface Deletion {
  readonly squad: string;
  readonly at: string;
  readonly streams: readonly string[];
  /** A digest by which the command is known if it is sent again. */
  readonly command?: string | undefined;
}

export interface Follower {
  /** Gets every record once, in position order, in batches that are never empty. */
  receive(records: readonly StoredRecord[]): void;
  /** Gets what `receive` threw, after which nothing more is delivered. A lost connection is mended unasked. */
  fail(error: unknown): void;
}

export interface Following {
  stop(): void;
}

/**
 * A log of named streams, each of which can only grow or be deleted whole. Every call settles in bounded time, and
 * rejects with `StoreUnavailable` when the store cannot serve it.
 */
export abstract class EventStore {
  /** Names the store for people, without credentials. */
  abstract readonly description: string;

  /** Atomic, and by default durable once it resolves. Rejects with `WrongRevision` or `AppendTooLarge`. */
  abstract append(
    stream: string,
    expectedRevision: number,
    records: readonly NewRecord[],
    durability?: Durability,
  ): Promise<Appended>;

  /**
   * Deletes all the streams or none, and gives the position of the record in `DELETIONS` that tells followers so. A
   * deleted stream reads as empty, and can be written again from revision 0.
   */
  abstract deleteStreams(deletion: Deletion): Promise<number>;

  /** Up to `limit` records, from revision `from` inclusive. A stream that does not exist is empty. */
  abstract read(stream: string, from: number, limit: number): Promise<StoredRecord[]>;

  /** The position of the newest record that `follow` would deliver, whoever wrote it; null in an empty store. */
  abstract lastPosition(): Promise<number | null>;

  /** Delivers all records after a position (null: from the start), then new ones as they come. */
  abstract follow(after: number | null, follower: Follower): Following;

  /** False from an append that could not be written until there is room again, as far as the store can tell. */
  hasRoom(): boolean {
    return true;
  }

  abstract close(): Promise<void>;
}
