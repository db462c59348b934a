import type { Follower, StoredRecord } from '../event-store';
import { toRecord, type EventsTable, type Row } from './events-table';
import { isDamage, unavailable } from './failures';

const POLL_MS = 500;

/** One follower's place in the log. */
export class Cursor {
  private nextBatch: NodeJS.Immediate | undefined;
  private delivering = false;
  private stopped = false;
  // Nothing tells us when another process appends.
  private readonly poll = setInterval(() => this.catchUp(), POLL_MS).unref();

  constructor(
    private readonly file: string,
    private readonly table: EventsTable,
    private position: number,
    private readonly follower: Follower,
  ) {
    this.catchUpSoon();
  }

  /** Rows that come right after the cursor need no query, because new row ids leave no gaps. */
  offer(rows: readonly Row[]): void {
    if (rows[0]?.position === this.position + 1 && !this.delivering) this.deliver(rows.map(toRecord));
    else this.catchUp();
  }

  notice(lastPosition: number): void {
    if (lastPosition > this.position) this.catchUp();
  }

  stop(): void {
    this.stopped = true;
    clearInterval(this.poll);
    clearImmediate(this.nextBatch);
  }

  private catchUp(): void {
    if (this.stopped || this.nextBatch) return;
    // A follower that appends from inside `receive` must not be entered twice.
    if (this.delivering) {
      this.catchUpSoon();
      return;
    }

    const batch = this.readBatch();
    this.deliver(batch);
    if (batch.length > 0) this.catchUpSoon();
  }

  private catchUpSoon(): void {
    if (this.stopped) return;
    this.nextBatch ??= setImmediate(() => {
      this.nextBatch = undefined;
      this.catchUp();
    });
  }

  private readBatch(): StoredRecord[] {
    try {
      return this.table.batchAfter(this.position);
    } catch (error) {
      // Any other failure may pass, and the poll tries again.
      if (isDamage(error)) this.fail(unavailable(this.file, error));
      return [];
    }
  }

  private deliver(records: readonly StoredRecord[]): void {
    const last = records.at(-1);
    if (!last || this.stopped) return;
    this.position = last.position;
    this.delivering = true;
    try {
      this.follower.receive(records);
    } catch (error) {
      this.fail(error);
    } finally {
      this.delivering = false;
    }
  }

  private fail(error: unknown): void {
    this.stop();
    this.follower.fail(error);
  }
}
