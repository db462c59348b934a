import { StoreUnavailable, type EventStore, type Following, type StoredRecord } from '@debrief/event-store';
import type { Checkpoint, ReadModel } from './read-model';
import { recordedOf, type Recorded } from './recorded';

export interface Projection {
  apply(recorded: Recorded): void;
  /** Whether to go on after any projection has failed on this record. */
  excuses?(recorded: Recorded, error: unknown): boolean;
}

/** What a projection holds in memory. */
export interface Held {
  /** After each batch of records. */
  flush(): void;
  /** When the projections go back to their checkpoint. */
  forget(): void;
}

interface Waiter {
  readonly position: number;
  resolve(): void;
  reject(error: unknown): void;
}

const SAVE_AFTER_MS = 250;
const RETRY_AFTER_MS = 2000;
const STALL_AFTER_MS = 10_000;

/** Feeds every projection from one subscription to the log, under one checkpoint. */
export class Projector {
  private readonly projections: Projection[] = [];
  private readonly held: Held[] = [];
  private waiters: Waiter[] = [];
  private following: Following | null = null;
  private position: number | null = null;
  /** The furthest that the projections have been. They go back when a save fails. */
  private furthest: number | null = null;
  private applying: Recorded | undefined;
  private stopped = false;
  private unsaved: Checkpoint | null = null;
  private saveTimer: NodeJS.Timeout | undefined;
  private stallTimer: NodeJS.Timeout | undefined;
  private retryTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly store: EventStore,
    private readonly readModel: ReadModel,
  ) {}

  register(projection: Projection): void {
    this.projections.push(projection);
  }

  hold(held: Held): void {
    this.held.push(held);
  }

  /** The record that is being projected. */
  current(): Recorded | undefined {
    return this.applying;
  }

  /** Throws the error, unless a projection lets it pass for that record. */
  excuse(recorded: Recorded | undefined, error: unknown): void {
    if (!recorded || !this.projections.some((each) => each.excuses?.(recorded, error))) throw error;
  }

  /** The position of the newest record that the projections show. */
  progress(): number | null {
    return this.position;
  }

  /** Resolves once the projections show everything that was written before the call, by any instance. */
  async catchUp(): Promise<void> {
    await this.reach(await this.store.lastPosition());
  }

  /** Resolves once the projections show all that they ever showed. That is at once, unless the disk was full. */
  recover(): Promise<void> {
    return this.reach(this.furthest);
  }

  async reach(position: number | null): Promise<void> {
    if (this.stopped) throw new StoreUnavailable('Debrief is stopping.');
    this.follow();
    if (this.reached(position)) return;
    await new Promise<void>((resolve, reject) => {
      this.waiters.push({ position: position ?? 0, resolve, reject });
      this.stallTimer ??= setTimeout(() => {
        this.release(new StoreUnavailable(`${this.store.description} stopped delivering events.`));
      }, STALL_AFTER_MS);
    });
  }

  stop(): void {
    this.stopped = true;
    this.save();
    this.reset(new StoreUnavailable('Debrief is stopping.'));
  }

  private reached(position: number | null): boolean {
    return position === null || (this.position !== null && this.position >= position);
  }

  private follow(): void {
    if (this.following) return;
    this.position = this.readModel.checkpoint()?.position ?? null;
    this.following = this.store.follow(this.position, {
      receive: (records) => this.receive(records),
      fail: (error) => this.reset(error),
    });
  }

  private receive(records: readonly StoredRecord[]): void {
    this.readModel.begin();
    for (const record of records) {
      const recorded = (this.applying = recordedOf(record));
      for (const projection of this.projections) this.feed(projection, recorded);
      this.position = record.position;
      this.unsaved = record;
    }
    for (const held of this.held) held.flush();
    this.furthest = Math.max(this.furthest ?? 0, this.position ?? 0);
    this.saveTimer ??= setTimeout(() => this.save(), SAVE_AFTER_MS).unref();

    const served = this.waiters.filter(({ position }) => this.reached(position));
    this.waiters = this.waiters.filter(({ position }) => !this.reached(position));
    for (const waiter of served) waiter.resolve();
    if (this.waiters.length) this.stallTimer?.refresh();
    else this.release(null);
  }

  private feed(projection: Projection, recorded: Recorded): void {
    try {
      projection.apply(recorded);
    } catch (error) {
      this.excuse(recorded, error);
    }
  }

  private save(): void {
    clearTimeout(this.saveTimer);
    this.saveTimer = undefined;
    try {
      if (this.unsaved) this.readModel.save(this.unsaved);
      this.unsaved = null;
    } catch (error) {
      this.reset(error);
    }
  }

  /** Goes back to the saved checkpoint. The next request follows from there, or else a timer does, for subscribers. */
  private reset(error: unknown): void {
    this.following?.stop();
    this.following = null;
    this.unsaved = null;
    this.readModel.discard();
    for (const held of this.held) held.forget();
    this.release(error);
    clearTimeout(this.retryTimer);
    if (this.stopped) return;
    this.retryTimer = setTimeout(() => void this.recover().catch(() => undefined), RETRY_AFTER_MS).unref();
  }

  private release(error: unknown): void {
    clearTimeout(this.stallTimer);
    this.stallTimer = undefined;
    for (const waiter of this.waiters.splice(0)) waiter.reject(error);
  }
}
