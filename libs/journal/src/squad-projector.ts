import { StoreUnavailable, textAt, type EventStore, type StoredRecord } from '@debrief/event-store';
import { platform } from '@debrief/platform';
import { Mutex } from 'async-mutex';
import { rowGroupsOf, type RowGroup } from './checksums';
import type { Directory } from './directory';
import { HashChains } from './hash-chains';
import { inLogOrder } from './in-log-order';
import type { Projections } from './projections';
import type { ReadModel } from './read-model';
import { DamagedProjections } from './sql';

/** What a squad's projector shares with the one that follows the whole log. */
interface LogFollower {
  readonly store: EventStore;
  readonly readModel: ReadModel;
  readonly directory: Directory;
  readonly projections: Projections;
  readonly position: number;
}

/** Brings one squad's rows up to date with its streams, whenever it is asked to. */
export class SquadProjector {
  readonly chains: HashChains;
  /** It has failed or been replaced, and does no more work. */
  isClosed = false;
  private readonly mutex = new Mutex();
  /** The records that have come since the last time, by stream: the first of each, and how long the stream now is. */
  private newRecords: Map<string, { readonly first?: StoredRecord; readonly length: number }> | undefined;

  constructor(
    private readonly squad: string,
    private readonly projector: LogFollower,
  ) {
    this.chains = new HashChains(projector.projections.unprojectable);
  }

  /** Is told of each record that the directory files under this squad. */
  notice(record: StoredRecord): void {
    this.newRecords?.set(record.stream, {
      first: this.newRecords.get(record.stream)?.first ?? record,
      length: record.revision + 1,
    });
  }

  async catchUp(): Promise<void> {
    if (this.newRecords?.size === 0 && !this.mutex.isLocked()) return;
    await this.mutex.runExclusive(() =>
      this.project().catch((error: unknown) => {
        this.isClosed = true;
        throw error;
      }),
    );
  }

  private async project(): Promise<void> {
    const { chains, projector, squad } = this;
    if (!this.newRecords) {
      await this.checkSavedRows();
      this.newRecords = new Map(
        [...projector.directory.streamsOf(squad)].map(([stream, length]) => [stream, { length }]),
      );
    }
    const news = [...this.newRecords];
    this.newRecords.clear();
    // While people play, each stream has just one new record, and the store need not be read.
    const next = news.flatMap(([stream, { first, length }]) =>
      first && length === chains.lengthOf(stream) + 1 ? first : [],
    );
    const ends = news.map(([stream]) => [stream, chains.lengthOf(stream)] as const);
    for await (const records of next.length === news.length
      ? [next]
      : inLogOrder(projector.store, ends, projector.position))
      await this.applyInSlices(records);
    // A chain cannot show that its end is missing, but the directory can.
    for (const [stream, { length }] of news) chains.add({ stream, revision: length - 1, data: {} });
  }

  /** A record that ends a game takes many times as long as most, so their number says little of the time. */
  private async applyInSlices(records: readonly StoredRecord[]): Promise<void> {
    this.throwIfClosed();
    if (!records.length) return;
    const rest = this.projector.projections.apply(this.squad, this.chains, records);
    if (!rest.length) return;
    await platform.yieldToEventLoop();
    await this.applyInSlices(rest);
  }

  /** Saved rows are kept only if they have their checksum, are of this version, and end where the sound log does. */
  private async checkSavedRows(): Promise<void> {
    const { store, readModel, directory, projections } = this.projector;
    const streams = [...directory.streamsOf(this.squad).keys()];
    const saved = readModel.checkpoint(this.squad);
    const parts = rowGroupsOf(this.squad, streams);
    if (!readModel.database.isStoredWhole) await this.checkSum(parts, saved?.sum ?? 0);
    else if (saved?.version === projections.version && (await this.adoptSavedEnds())) return;
    if (!saved) return;

    const starts = streams.map((stream) => [stream, 0] as const);
    if (saved.version === projections.version)
      for await (const records of inLogOrder(store, starts, saved.position))
        records.forEach((it) => this.chains.add(it));
    if (saved.version === projections.version && projections.areUpToDate(this.squad, this.chains)) return;
    for (const found of [this.chains.ends, this.chains.broken]) found.clear();
    await this.forEach(parts, (part) => readModel.drop(this.squad, part));
  }

  private async checkSum(parts: readonly RowGroup[], expected: number): Promise<void> {
    let sum = 0;
    await this.forEach(parts, (part) => (sum = (sum + this.projector.readModel.sumOf(part)) | 0));
    if (sum !== expected) throw new DamagedProjections();
  }

  /** Takes the end of each chain from the saved rows, if the log has those very records. */
  private async adoptSavedEnds(): Promise<boolean> {
    const ends = this.projector.projections.endsOf(this.squad);
    const found = await Promise.all(ends.map(({ stream, length }) => this.projector.store.read(stream, length - 1, 1)));
    if (ends.some(({ hash }, at) => textAt(found[at]?.[0]?.data, 'hash') !== hash)) return false;
    for (const { stream, ...end } of ends) this.chains.ends.set(stream, end);
    return true;
  }

  /** Other squads get a turn before each. */
  private async forEach(parts: readonly RowGroup[], work: (part: RowGroup) => void): Promise<void> {
    for (const part of parts) {
      await platform.yieldToEventLoop();
      this.throwIfClosed();
      work(part);
    }
  }

  private throwIfClosed(): void {
    if (this.isClosed) throw new StoreUnavailable(`The projections of squad ${this.squad} were interrupted.`);
  }
}
