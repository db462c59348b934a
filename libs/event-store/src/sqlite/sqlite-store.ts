import type { Database } from 'better-sqlite3';
import { encodeDeletion } from '../deletions';
import { encodeAppend } from '../encoding';
import {
  EventStore,
  type Appended,
  type Deletion,
  type Follower,
  type Following,
  type NewRecord,
  type StoredRecord,
} from '../event-store';
import { AppendQueue } from './append-queue';
import { Cursor } from './cursor';
import { hasRoomBeside, openDatabase } from './database-file';
import { eraseDeleted } from './erase-deleted';
import { EventsTable } from './events-table';
import { unavailable } from './failures';

/* oxlint-disable typescript/require-await -- SQLite is synchronous; `async` turns a throw into a rejection. */
export class SqliteStore extends EventStore {
  readonly description: string;
  private readonly table: EventsTable;
  private readonly appends: AppendQueue;
  private readonly cursors = new Set<Cursor>();
  private appendFailed = false;

  static async open(file: string): Promise<SqliteStore> {
    let database: Database | undefined;
    try {
      database = await openDatabase(file);
      return new SqliteStore(database);
    } catch (error) {
      database?.close();
      throw unavailable(file, error);
    }
  }

  private constructor(private readonly database: Database) {
    super();
    this.description = `SQLite at ${database.name}`;
    this.table = new EventsTable(database);
    this.appends = new AppendQueue(this.table, {
      written: (rows) => {
        this.appendFailed = false;
        for (const cursor of this.cursors) cursor.offer(rows);
      },
      failed: (error) => {
        this.appendFailed = true;
        return unavailable(database.name, error);
      },
    });
  }

  async append(stream: string, expectedRevision: number, newRecords: readonly NewRecord[]): Promise<Appended> {
    return this.appends.add(stream, expectedRevision + 1, encodeAppend(expectedRevision, newRecords).records);
  }

  async deleteStreams(deletion: Deletion): Promise<number> {
    const records = encodeDeletion(deletion);
    this.appends.flush();
    const rows = this.query(() => this.table.deleteStreams(deletion.streams, records));
    eraseDeleted(this.database, this.database.name);
    for (const cursor of this.cursors) cursor.offer(rows);
    return Math.max(...rows.map(({ position }) => position));
  }

  async read(stream: string, from: number, limit: number): Promise<StoredRecord[]> {
    if (limit <= 0) return [];
    return this.query(() => this.table.read(stream, from, Math.min(limit, Number.MAX_SAFE_INTEGER)));
  }

  async lastPosition(): Promise<number | null> {
    const position = this.query(() => this.table.lastPosition());
    if (position !== null) for (const cursor of this.cursors) cursor.notice(position);
    return position;
  }

  follow(after: number | null, follower: Follower): Following {
    const cursor = new Cursor(this.database.name, this.table, after ?? 0, follower);
    const stop = (): void => {
      cursor.stop();
      this.cursors.delete(cursor);
    };
    this.cursors.add(cursor);
    if (!this.database.open) stop();
    return { stop };
  }

  override hasRoom(): boolean {
    this.appendFailed &&= !hasRoomBeside(this.database.name);
    return !this.appendFailed;
  }

  async close(): Promise<void> {
    this.appends.flush();
    for (const cursor of this.cursors) cursor.stop();
    this.cursors.clear();
    this.database.close();
  }

  private query<Result>(run: () => Result): Result {
    try {
      return run();
    } catch (error) {
      throw unavailable(this.database.name, error);
    }
  }
}
