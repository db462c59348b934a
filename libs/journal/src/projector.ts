import { codeOf, StoreUnavailable, type EventStore, type StoredRecord } from '@debrief/event-store';
import { LRUCache } from 'lru-cache';
import type { Chains } from './chains';
import { Changes } from './changes';
import { Directory } from './directory';
import { damagedAt } from './failure';
import { LogFollower } from './log-follower';
import { Projections, Unprojectable, type Projection } from './projections';
import { isDamage } from './projections-file';
import type { ReadModel } from './read-model';
import { SquadProjector } from './squad-projector';

const SQUADS_OPEN = 5000;
const ATTEMPTS = 4;
const RETRY_AFTER_MS = 2000;

/** Follows the whole log into the directory, and projects a squad when a request or a subscriber asks for it. */
export class Projector {
  readonly directory: Directory;
  readonly projections: Projections;
  readonly changes = new Changes();
  private readonly squads = new LRUCache<string, SquadProjector>({
    max: SQUADS_OPEN,
    dispose: (squad) => (squad.isClosed = true),
  });
  private follower: LogFollower | null = null;
  /** The furthest that the directory has been. It goes back when a save fails. */
  private furthest: number | null = null;
  private stopped = false;
  private retryTimer: NodeJS.Timeout | undefined;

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
      if (await this.directory.follows(this.store)) return;
      this.warn(
        'The log lacks a record that the projections had seen. Unless it was just restored, it has lost its end.',
      );
      this.readModel.discard({ everything: true });
    } catch (error) {
      if (!isDamage(error)) throw error;
      this.reset(error);
    }
  }

  /** The position of the newest record that the directory shows. */
  progress(): number {
    return this.follower?.position ?? -1;
  }

  /** Resolves once the directory shows the log up to a position: by default, all that any instance has written. */
  async catchUp(position?: number | null): Promise<void> {
    const wanted = position === undefined ? await this.store.lastPosition() : position;
    if (this.stopped) throw new StoreUnavailable('Debrief is stopping.');
    this.follower ??= new LogFollower(this.store, this.directory.checkpoint()?.position ?? null, {
      receive: (records) => this.receive(records),
      fail: (error) => this.reset(error),
    });
    await this.follower.reach(wanted);
    this.furthest = this.furthest === null ? wanted : Math.max(this.furthest, wanted ?? 0);
  }

  /** Resolves once a squad's rows show all that the directory does. Refuses a squad whose own stream is damaged. */
  async open(id: string): Promise<Chains> {
    for (let attempt = 1; ; attempt++) {
      await this.catchUp(this.furthest);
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

  private receive(records: readonly StoredRecord[]): void {
    const watched = new Set<string>();
    this.directory.add(records, (id, record) => {
      const squad = this.squads.peek(id);
      // A record in a damaged stream is likely to be its repair.
      if (squad?.chains.broken.has(record.stream)) this.squads.delete(id);
      else squad?.notice(record);
      if (this.changes.isWatched(id)) watched.add(id);
    });
    // Subscribers who are told to read again get the error for themselves.
    for (const id of watched) this.open(id).catch(() => this.changes.announce(id));
  }

  /** Whether another attempt may succeed. */
  private recover(id: string, squad: SquadProjector, error: unknown): boolean {
    if (squad.isClosed) return true;
    this.squads.delete(id);
    if (error instanceof Unprojectable) this.warn(error.message, error.cause);
    if (codeOf(error).startsWith('SQLITE') || isDamage(error)) this.reset(error);
    return error instanceof Unprojectable || isDamage(error);
  }

  /** Goes back to what was saved. The next request follows from there, or else a timer does, for subscribers. */
  private reset(error: unknown): void {
    this.follower?.stop(error);
    this.follower = null;
    this.squads.clear();
    if (isDamage(error)) this.warn(`${this.readModel.file} is damaged, and is being rebuilt from the log.`);
    this.readModel.discard({ everything: isDamage(error) });
    clearTimeout(this.retryTimer);
    if (this.stopped) return;
    this.retryTimer = setTimeout(() => void this.catchUp().catch(() => undefined), RETRY_AFTER_MS).unref();
  }
}
