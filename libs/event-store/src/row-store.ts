import { AsyncCursor } from './async-cursor';
import { DELETIONS, encodeDeletion } from './deletions';
import { decodeData, encodeAppend, type EncodedRecord } from './encoding';
import { WrongRevision } from './errors';
import {
  EventStore,
  type Appended,
  type Deletion,
  type Durability,
  type Follower,
  type Following,
  type NewRecord,
  type StoredRecord,
} from './event-store';

/** A record as it is kept, with its data as JSON. */
export type Row = Omit<StoredRecord, 'data' | 'metadata'> & { readonly json: string };

export type NewRow = Omit<Row, 'position'>;

/** What is common to the stores of a browser, which say only how rows are kept. */
export abstract class RowStore extends EventStore {
  private readonly cursors = new Set<AsyncCursor>();

  /** In one transaction, adds the rows at consecutive positions, and gives the last. Null if the stream ends at another revision. */
  protected abstract addRows(
    stream: string,
    expectedRevision: number,
    rows: readonly NewRow[],
    durability: Durability,
  ): Promise<number | null>;
  /** In one transaction, deletes the streams' rows and adds rows at the end of `DELETIONS`. Gives the last one's position. */
  protected abstract deleteRows(streams: readonly string[], rowsFrom: (revision: number) => NewRow[]): Promise<number>;
  protected abstract readRows(stream: string, from: number, limit: number): Promise<Row[]>;
  protected abstract readRowsAfter(position: number, limit: number): Promise<Row[]>;
  protected abstract readLastPosition(): Promise<number | null>;

  async append(
    stream: string,
    expectedRevision: number,
    newRecords: readonly NewRecord[],
    durability: Durability = 'strict',
  ): Promise<Appended> {
    const { records } = encodeAppend(expectedRevision, newRecords);
    const rows = toRows(stream, expectedRevision + 1, records);
    const revision = expectedRevision + rows.length;
    const last = await this.addRows(stream, expectedRevision, rows, durability);
    if (last !== null) {
      const added = rows.map((row, at) => toRecord({ ...row, position: last - rows.length + 1 + at }));
      for (const cursor of this.cursors) cursor.appended(added);
      return { revision, position: last };
    }
    const position = positionIfResent(await this.readRows(stream, expectedRevision + 1, rows.length), records);
    if (position === undefined) throw new WrongRevision(stream, expectedRevision);
    this.notice(position);
    return { revision, position };
  }

  async deleteStreams(deletion: Deletion): Promise<number> {
    const records = encodeDeletion(deletion);
    const position = await this.deleteRows(deletion.streams, (revision) => toRows(DELETIONS, revision, records));
    this.notice(position);
    return position;
  }

  async read(stream: string, from: number, limit: number): Promise<StoredRecord[]> {
    return limit > 0 ? (await this.readRows(stream, from, limit)).map(toRecord) : [];
  }

  async lastPosition(): Promise<number | null> {
    const position = await this.readLastPosition();
    if (position !== null) this.notice(position);
    return position;
  }

  follow(after: number | null, follower: Follower): Following {
    const read = async (position: number, limit: number): Promise<StoredRecord[]> =>
      (await this.readRowsAfter(position, limit)).map(toRecord);
    const cursor = new AsyncCursor(after ?? 0, read, follower);
    this.cursors.add(cursor);
    return {
      stop: () => {
        cursor.stop();
        this.cursors.delete(cursor);
      },
    };
  }

  close(): Promise<void> {
    for (const cursor of this.cursors) cursor.stop();
    return Promise.resolve();
  }

  /** Tells the followers that the log may have grown. */
  protected notice(end?: number): void {
    for (const cursor of this.cursors) cursor.catchUp(end);
  }
}

function toRows(stream: string, from: number, records: readonly EncodedRecord[]): NewRow[] {
  return records.map(({ id, type, json }, at) => ({ stream, revision: from + at, id, type, json }));
}

function positionIfResent(stored: readonly Row[], records: readonly EncodedRecord[]): number | undefined {
  return records.every(({ id }, at) => stored[at]?.id === id) ? stored.at(-1)?.position : undefined;
}

function toRecord({ json, ...row }: Row): StoredRecord {
  return { ...row, data: decodeData(json) };
}
