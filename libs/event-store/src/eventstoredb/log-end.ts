import type { Position, RecordedEvent } from '@eventstore/db-client';
import type { Connection } from './connection';
import type { Namespace } from './namespace';
import { readAllBackwards } from './reading';

const LARGEST_PAGE = 256;

/** Finds our newest record in `$all`. The client cannot filter a read, so we page backwards past everyone else's. */
export class LogEnd {
  private lastOfOurs: number | null = null;
  private scannedUpTo = -1n;
  private running: Promise<unknown> = Promise.resolve();
  private waiting: Promise<number | null> | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly namespace: Namespace,
  ) {}

  /** Callers share the next scan, never the running one: that may have begun before a write they know of. */
  find(): Promise<number | null> {
    if (!this.waiting) {
      this.waiting = this.running.then(() => {
        this.waiting = undefined;
        return this.scan();
      });
      this.running = this.waiting.catch(() => undefined);
    }
    return this.waiting;
  }

  private async scan(): Promise<number | null> {
    let newest: bigint | undefined;
    for await (const { position, ours } of this.backwards()) {
      newest ??= position;
      if (ours) this.lastOfOurs = Number(position);
      if (ours || position <= this.scannedUpTo) break;
    }
    this.scannedUpTo = newest ?? this.scannedUpTo;
    return this.lastOfOurs;
  }

  /** The first page is a single event, which nearly always settles it. */
  private async *backwards(): AsyncGenerator<{ position: bigint; ours: boolean }> {
    let before: Position | 'end' = 'end';
    for (let size = 1; ; size = Math.min(size * 16, LARGEST_PAGE)) {
      const page: RecordedEvent[] = await this.connection.call(readAllBackwards(before, size));
      for (const event of page) {
        if (!event.position) continue;
        before = event.position;
        yield { position: event.position.commit, ours: this.namespace.recordOf(event) !== undefined };
      }
      if (page.length < size) return;
    }
  }
}
