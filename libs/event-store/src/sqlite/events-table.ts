import type { Database, Statement, Transaction } from 'better-sqlite3';
import { DELETIONS } from '../deletions';
import { decodeData, type EncodedRecord } from '../encoding';
import type { Appended, StoredRecord } from '../event-store';
import { codeOf } from '../unknown-values';
import { NEVER_DELETE } from './database-file';
import { isDamage } from './failures';

const BATCH_RECORDS = 500;
const BATCH_CHARACTERS = 4_000_000;

export interface Row extends EncodedRecord {
  readonly stream: string;
  readonly revision: number;
  readonly position: number;
}

export function toRecord({ id, type, json, stream, revision, position }: Row): StoredRecord {
  return { id, type, data: decodeData(json), stream, revision, position };
}

type RowKey = Pick<Row, 'stream' | 'revision' | 'position'>;

const SELECT_KEYS = 'SELECT stream, revision, position FROM events INDEXED BY sqlite_autoindex_events_1';

export class EventsTable {
  private readonly insertRow: Statement<[string, number, string, string, string]>;
  private readonly transaction: Transaction<(write: () => void) => void>;
  private readonly selectStream: Statement<[string, number, number], Row>;
  private readonly selectAfter: Statement<[number], Row>;
  private readonly selectLast: Statement<[], number | null>;

  constructor(private readonly database: Database) {
    this.insertRow = database.prepare('INSERT INTO events (stream, revision, id, type, json) VALUES (?, ?, ?, ?, ?)');
    this.transaction = database.transaction((write: () => void) => write());
    this.selectStream = database.prepare(
      'SELECT * FROM events WHERE stream = ? AND revision >= ? ORDER BY revision LIMIT ?',
    );
    this.selectAfter = database.prepare(
      `SELECT * FROM events WHERE position > ? ORDER BY position LIMIT ${BATCH_RECORDS}`,
    );
    this.selectLast = database.prepare<[], number | null>('SELECT max(position) FROM events').pluck();
  }

  /** Does some writes, each of them atomic, as one. A lone write needs no transaction around it. */
  atomically<Written>(count: number, write: () => Written[]): Written[] {
    if (count === 1) return write();
    let written: Written[] = [];
    this.transaction.immediate(() => (written = write()));
    return written;
  }

  /** Writes nothing, and gives no rows, unless `from` is the stream's next revision. */
  insert(stream: string, from: number, records: readonly EncodedRecord[]): Row[] {
    try {
      return this.atomically(records.length, () => this.insertEach(stream, from, records));
    } catch (error) {
      if (codeOf(error) === 'SQLITE_CONSTRAINT_TRIGGER') return [];
      throw error;
    }
  }

  /** The records are added first. SQLite would give the position of a deleted last row to the next one. */
  deleteStreams(streams: readonly string[], records: readonly EncodedRecord[]): Row[] {
    const { database } = this;
    const selectNext = database.prepare<[string], number>('SELECT max(revision) + 1 FROM events WHERE stream = ?');
    const change = database.transaction(() => {
      const rows = this.insertEach(DELETIONS, selectNext.pluck().get(DELETIONS) ?? 0, records);
      database.exec('DROP TRIGGER IF EXISTS never_delete');
      const deleteRows = database.prepare('DELETE FROM events WHERE stream = ?');
      for (const stream of streams) deleteRows.run(stream);
      database.exec(NEVER_DELETE);
      return rows;
    });
    return change.immediate();
  }

  /** Where the same append ended, if it was made before. Like EventStoreDB, this compares ids only. */
  findAppend(stream: string, from: number, records: readonly EncodedRecord[]): Appended | undefined {
    const rows = this.selectStream.all(stream, from, records.length);
    return records.every(({ id }, index) => rows[index]?.id === id) ? rows.at(-1) : undefined;
  }

  read(stream: string, from: number, limit: number): StoredRecord[] {
    try {
      return this.selectStream.all(stream, from, limit).map(toRecord);
    } catch (error) {
      return this.oneByOne(error, 'stream = ? AND revision >= ? ORDER BY revision LIMIT ?', stream, from, limit);
    }
  }

  batchAfter(position: number): StoredRecord[] {
    const batch: StoredRecord[] = [];
    let characters = 0;
    try {
      for (const row of this.selectAfter.iterate(position)) {
        batch.push(toRecord(row));
        characters += row.json.length;
        if (characters >= BATCH_CHARACTERS) break;
      }
    } catch (error) {
      return this.oneByOne(error, 'position > ? ORDER BY position LIMIT ?', position, BATCH_RECORDS);
    }
    return batch;
  }

  lastPosition(): number | null {
    return this.selectLast.get() ?? null;
  }

  /** After a read has met a broken page. The index still tells which records it held, and they come without data. */
  private oneByOne(error: unknown, where: string, ...values: unknown[]): StoredRecord[] {
    if (!isDamage(error)) throw error;
    const select = this.database.prepare<[number], Row>('SELECT * FROM events WHERE position = ?');
    return this.database
      .prepare<unknown[], RowKey>(`${SELECT_KEYS} WHERE ${where}`)
      .all(...values)
      .map((place) => {
        const blank = { id: '', type: '', json: '', ...place };
        try {
          return toRecord({ ...blank, ...select.get(place.position) });
        } catch (failure) {
          if (!isDamage(failure)) throw failure;
          return toRecord(blank);
        }
      });
  }

  private insertEach(stream: string, from: number, records: readonly EncodedRecord[]): Row[] {
    return records.map(({ id, type, json }, index) => {
      const revision = from + index;
      const { lastInsertRowid } = this.insertRow.run(stream, revision, id, type, json);
      return { id, type, json, stream, revision, position: Number(lastInsertRowid) };
    });
  }
}
