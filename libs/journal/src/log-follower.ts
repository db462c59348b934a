import { StoreUnavailable, type EventStore, type Follower, type Following } from '@debrief/event-store';

interface Waiter {
  readonly position: number;
  resolve(): void;
  reject(error: unknown): void;
}

const STALL_AFTER_MS = 10_000;

/** One subscription to the whole log, and the requests that wait for it to reach a position. */
export class LogFollower {
  private readonly following: Following;
  private waiters: Waiter[] = [];
  private stallTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly store: EventStore,
    /** That of the newest record that `follower` has received. */
    public position: number | null,
    follower: Follower,
  ) {
    this.following = store.follow(position, {
      fail: (error) => follower.fail(error),
      receive: (records) => {
        follower.receive(records);
        this.position = records.at(-1)?.position ?? this.position;
        for (const waiter of this.waiters) if (this.reached(waiter.position)) waiter.resolve();
        this.waiters = this.waiters.filter((waiter) => !this.reached(waiter.position));
        if (this.waiters.length) this.stallTimer?.refresh();
        else this.release(null);
      },
    });
  }

  async reach(position: number | null): Promise<void> {
    if (position === null || this.reached(position)) return;
    await new Promise<void>((resolve, reject) => {
      this.waiters.push({ position, resolve, reject });
      this.stallTimer ??= setTimeout(() => {
        this.release(new StoreUnavailable(`${this.store.description} stopped delivering events.`));
      }, STALL_AFTER_MS);
    });
  }

  stop(reason: unknown): void {
    this.following.stop();
    this.release(reason);
  }

  private reached(position: number): boolean {
    return this.position !== null && this.position >= position;
  }

  private release(error: unknown): void {
    clearTimeout(this.stallTimer);
    this.stallTimer = undefined;
    for (const waiter of this.waiters.splice(0)) waiter.reject(error);
  }
}
