import { setImmediate as nextTurn } from 'node:timers/promises';
import { StoreUnavailable, type StoredRecord } from '@debrief/event-store';
import { Mutex } from 'async-mutex';
import { Chains } from './chains';
import type { Part } from './checksums';
import { inLogOrder } from './in-log-order';
import { DamagedProjections } from './projections-file';
import type { Projector } from './projector';

/** Brings one squad's rows up to date with its streams, whenever it is asked to. */
export class SquadProjector {
  readonly chains: Chains;
  /** It has failed or been replaced, and does no more work. */
  isClosed = false;
  private readonly mutex = new Mutex();
  /** The streams with records to project, each with that record if it is the only one. Null before the first time. */
  private behind: Map<string, StoredRecord | null> | null = null;

  constructor(
    private readonly squad: string,
    private readonly projector: Projector,
  ) {
    this.chains = new Chains(projector.projections.unprojectable);
  }

  /** Is told of each record that the directory files under this squad. */
  notice(record: StoredRecord): void {
    this.behind?.set(record.stream, this.behind.has(record.stream) ? null : record);
  }

  async catchUp(): Promise<void> {
    if (this.behind?.size === 0 && !this.mutex.isLocked()) return;
    await this.mutex.runExclusive(() =>
      this.project().catch((error: unknown) => {
        this.isClosed = true;
        throw error;
      }),
    );
  }

  private async project(): Promise<void> {
    const { store, directory, projections } = this.projector;
    if (!this.behind) await this.checkSavedRows();
    const behind = [...(this.behind ?? directory.streamsOf(this.squad).map((stream) => [stream, null] as const))];
    this.behind = new Map();
    // While people play, the record that was noticed is all there is, and the store need not be read.
    const next = behind.flatMap(([stream, only]) => (only?.revision === this.chains.lengthOf(stream) ? only : []));
    const ends = behind.map(([stream]) => [stream, this.chains.lengthOf(stream)] as const);
    for await (const records of next.length === behind.length
      ? [next]
      : inLogOrder(store, ends, this.projector.position)) {
      this.unlessClosed();
      if (records.length) projections.apply(this.squad, this.chains, records);
    }
  }

  /** Saved rows are kept only if they have their checksum, are of this version, and end where the sound log does. */
  private async checkSavedRows(): Promise<void> {
    const { store, readModel, directory, projections } = this.projector;
    const streams = directory.streamsOf(this.squad);
    const saved = readModel.checkpoint(this.squad);
    const parts: Part[] = [{ column: 'squad', id: this.squad }];
    for (const id of streams.flatMap((stream) => /^campaign-(.+)/.exec(stream)?.[1] ?? []))
      parts.push({ column: 'campaign', id });
    let sum = 0;
    await this.forEach(parts, (part) => (sum = (sum + readModel.sumOf(part)) | 0));
    if (sum !== (saved?.sum ?? 0)) throw new DamagedProjections();
    if (!saved) return;

    const starts = streams.map((stream) => [stream, 0] as const);
    if (saved.version === projections.version)
      for await (const records of inLogOrder(store, starts, saved.position))
        records.forEach((it) => this.chains.add(it));
    if (saved.version === projections.version && projections.show(this.squad, this.chains)) return;
    for (const found of [this.chains.ends, this.chains.broken]) found.clear();
    await this.forEach(parts, (part) => readModel.drop(this.squad, part));
  }

  /** Other squads get a turn before each. */
  private async forEach(parts: readonly Part[], work: (part: Part) => void): Promise<void> {
    for (const part of parts) {
      await nextTurn();
      this.unlessClosed();
      work(part);
    }
  }

  private unlessClosed(): void {
    if (this.isClosed) throw new StoreUnavailable(`The projections of squad ${this.squad} were interrupted.`);
  }
}
