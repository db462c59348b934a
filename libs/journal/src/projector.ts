import {
  codeOf,
  deletionOf,
  isOfRepairs,
  StoreUnavailable,
  type Deletion,
  type EventStore,
  type Following,
  type StoredRecord,
} from '@debrief/event-store';
import { LRUCache } from 'lru-cache';
import { ChangeNotifier } from './change-notifier';
import { rowGroupsOf } from './checksums';
import { Directory } from './directory';
import { OperatorError, damagedAt } from './failure';
import { isFromNewerVersion, type HashChains } from './hash-chains';
import { Projections, ProjectionFailed, type Projection } from './projections';
import type { ReadModel } from './read-model';
import { isDamage } from './sql';
import { SquadProjector } from './squad-projector';

const SQUADS_OPEN = 5000;
const ATTEMPTS = 4;
const RETRY_AFTER_MS = 2000;
const STALL_AFTER_MS = 10_000;

/** Follows the whole log into the directory, and projects a squad when a request or a subscriber asks for it. */
export class Projector {
  readonly directory: Directory;
  readonly projections: Projections;
  readonly changes = new ChangeNotifier();
  private readonly squads = new LRUCache<string, SquadProjector>({
    max: SQUADS_OPEN,
    dispose: (squad) => (squad.isClosed = true),
  });
  /** Of the newest record that the directory shows. It goes back when a save fails, but `furthest` does not. */
  position = -1;
  private furthest = -1;
  private following: Following | null = null;
  private readonly waiting: { resolve(): void; reject(error: unknown): void }[] = [];
  private stopped = false;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly store: EventStore,
    readonly readModel: ReadModel,
    version: string,
    private readonly warn: (message: string, fault?: unknown) => void,
  ) {
    this.directory = new Directory(readModel);
    this.projections = new Projections(readModel, version);
    readModel.onFailedSave = (error) => this.reset(error);
  }

  register(projection: Projection): void {
    this.projections.register(projection);
  }

  /** Once every projection is registered. It drops a file that is damaged, or was not made from this log. */
  async start(): Promise<void> {
    try {
      if (await this.directory.matchesLog(this.store)) return;
      this.warn(
        'The log lacks a record that the projections had seen. Unless it was just restored, it has lost its end.',
      );
      this.readModel.discard({ everything: true });
    } catch (error) {
      if (!isDamage(error)) throw error;
      this.reset(error);
    }
  }

  /** No version writes after a newer one, so the last record of the log tells. */
  async refuseNewerLog(): Promise<void> {
    const last = this.directory.checkpoint();
    if (!last) return;
    const { stream, revision } = last;
    const records = await this.store.read(stream, Math.max(0, revision - 1), revision ? 2 : 1);
    if (isFromNewerVersion(records.at(-1), records.at(-2)))
      throw new OperatorError(`A newer version of Debrief wrote ${stream}. Upgrade to open it.`);
  }

  /** Resolves once the directory shows the log up to a position: by default, all that any instance has written. */
  async catchUp(position?: number | null): Promise<void> {
    const wanted = (position === undefined ? await this.store.lastPosition() : position) ?? -1;
    if (this.stopped) throw new StoreUnavailable('Debrief is stopping.');
    if (!this.following) this.position = this.directory.checkpoint()?.position ?? -1;
    this.following ??= this.store.follow(this.position < 0 ? null : this.position, {
      receive: (records) => this.receive(records),
      fail: (error) => this.reset(error),
    });
    while (this.position < wanted) await this.nextBatch();
  }

  /** Resolves once a squad's rows show all that the directory does. Refuses a squad whose own stream is damaged. */
  async open(id: string): Promise<HashChains> {
    for (let attempt = 1; ; attempt++) {
      const { furthest } = this;
      do await this.catchUp(furthest);
      while (this.position < furthest);
      const isNew = !this.squads.has(id);
      const squad = this.squads.get(id) ?? new SquadProjector(id, this);
      if (isNew) this.squads.set(id, squad);
      try {
        await squad.catchUp();
      } catch (error) {
        if (!this.recover(id, squad, error) || attempt === ATTEMPTS) throw error;
        continue;
      }
      const { chains } = squad;
      for (const stream of isNew ? chains.broken.keys() : [])
        this.warn(
          `The log is damaged at append ${chains.lengthOf(stream) + 1} of ${stream}. Import a backup to repair it.`,
        );
      if (chains.broken.has(`squad-${id}`)) throw damagedAt(`squad-${id}`, chains.lengthOf(`squad-${id}`) + 1);
      return chains;
    }
  }

  /** Those of a squad that has been opened. */
  damagedStreams(squad: string): string[] {
    return [...(this.squads.peek(squad)?.chains.broken.keys() ?? [])];
  }

  stop(): void {
    this.stopped = true;
    this.readModel.save();
    this.reset(new StoreUnavailable('Debrief is stopping.'));
  }

  private nextBatch(): Promise<void> {
    let stall: ReturnType<typeof setTimeout>;
    return new Promise<void>((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      const giveUp = (): void => reject(new StoreUnavailable(`${this.store.description} stopped delivering events.`));
      stall = setTimeout(giveUp, STALL_AFTER_MS);
    }).finally(() => clearTimeout(stall));
  }

  private receive(records: readonly StoredRecord[]): void {
    const owners = this.directory.add(records);
    for (const [index, record] of records.entries()) {
      // An import has repaired a record, or added one that was missing.
      if (isOfRepairs(record)) this.squads.clear();
      const deletion = deletionOf(record);
      if (deletion) this.forget(deletion);
      const id = owners[index] ?? '';
      if (this.squads.peek(id)?.chains.broken.has(record.stream)) this.squads.delete(id);
      this.squads.peek(id)?.notice(record);
      this.furthest = Math.max(this.furthest, (this.position = record.position));
    }
    for (const waiter of this.waiting.splice(0)) waiter.resolve();
    // Subscribers who are told to read again get the error for themselves.
    for (const id of new Set(owners))
      if (id && this.changes.isWatched(id)) this.open(id).catch(() => this.changes.announce(id));
  }

  /** Its subscribers read again, and so find that it is gone. */
  private forget({ squad, streams }: Deletion): void {
    this.squads.delete(squad);
    this.readModel.erase(squad, rowGroupsOf(squad, [...streams, ...this.directory.streamsOf(squad).keys()]));
    this.changes.announce(squad);
  }

  /** Whether another attempt may succeed. */
  private recover(id: string, squad: SquadProjector, error: unknown): boolean {
    if (this.squads.peek(id) !== squad) return true;
    this.squads.delete(id);
    if (error instanceof ProjectionFailed) this.warn(error.message, error.cause);
    if (codeOf(error).startsWith('SQLITE') || isDamage(error)) this.reset(error);
    return error instanceof ProjectionFailed || isDamage(error);
  }

  /** Goes back to what was saved. The next request follows from there, or else a timer does, for subscribers. */
  private reset(error: unknown): void {
    this.following?.stop();
    [this.following, this.position] = [null, -1];
    for (const waiter of this.waiting.splice(0)) waiter.reject(error);
    this.squads.clear();
    if (isDamage(error)) this.warn(`${this.readModel.database.name} is damaged, and is being rebuilt from the log.`);
    this.readModel.discard({ everything: isDamage(error) });
    clearTimeout(this.retryTimer);
    if (this.stopped) return;
    this.retryTimer = setTimeout(() => void this.catchUp().catch(() => undefined), RETRY_AFTER_MS);
  }
}
