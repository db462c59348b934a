import type { Follower, StoredRecord } from './event-store';

const BATCH = 500;

/** One follower's place in a log that is read through promises. */
export class AsyncCursor {
  private isReading = false;
  private mayBeMore = false;
  private stopped = false;

  constructor(
    private position: number,
    private readonly readAfter: (position: number, limit: number) => Promise<readonly StoredRecord[]>,
    private readonly follower: Follower,
  ) {
    this.catchUp();
  }

  /** Is called whenever the log may have grown, with the position of its end if that is known. */
  catchUp(end = Infinity): void {
    if (end <= this.position) return;
    this.mayBeMore = true;
    if (!this.isReading) void this.deliver();
  }

  /** Is given what this store has just appended. It is read back only if other records may have come before it. */
  appended(records: readonly StoredRecord[]): void {
    try {
      if (!this.isReading && records[0]?.position === this.position + 1) this.pass(records);
      else this.catchUp(records.at(-1)?.position);
    } catch (error) {
      this.fail(error);
    }
  }

  stop(): void {
    this.stopped = true;
  }

  private async deliver(): Promise<void> {
    this.isReading = true;
    try {
      while (this.mayBeMore && !this.stopped) {
        this.mayBeMore = false;
        this.pass(await this.readAfter(this.position, BATCH));
      }
    } catch (error) {
      this.fail(error);
    }
    this.isReading = false;
  }

  private fail(error: unknown): void {
    if (!this.stopped) this.follower.fail(error);
    this.stop();
  }

  private pass(records: readonly StoredRecord[]): void {
    const last = records.at(-1);
    if (!last || this.stopped) return;
    this.position = last.position;
    this.mayBeMore ||= records.length === BATCH;
    this.follower.receive(records);
  }
}
