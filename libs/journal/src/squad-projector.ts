import { setImmediate as nextTurn } from 'node:timers/promises';
import { StoreUnavailable, type StoredRecord } from '@debrief/event-store';
import { Mutex } from 'async-mutex';
import { Chains } from './chains';
import type { Part } from './checksums';
import { inLogOrder } from './in-log-order';
import { DamagedProjections } from './projections-file';
import type { Projector } from './projector';
import type { Checkpoint } from './read-model';

/** Brings one squad's rows up to date with its streams, whenever it is asked to. */
export class SquadProjector {
  chains: Chains;
  /** Stops its work, which a new one can take over. */
  isClosed = false;
  private readonly mutex = new Mutex();
  /** The streams with records to project, each with that record if it is the only one. Null before the first time. */
  private behind: Map<string, StoredRecord | null> | null = null;
  private checkpoint: Checkpoint | undefined;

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
    await this.mutex.runExclusive(async () => {
      const { store, directory } = this.projector;
      if (!this.behind) await this.checkSavedRows();
      const behind = [...(this.behind ?? directory.streamsOf(this.squad).map((stream) => [stream, null] as const))];
      this.behind = new Map();
      // While people play, the record that was noticed is all there is, and the store need not be read.
      const next = behind.flatMap(([stream, only]) => (only?.revision === this.chains.lengthOf(stream) ? only : []));
      const ends = behind.map(([stream]) => [stream, this.chains.lengthOf(stream)] as const);
      const batches = next.length === behind.length ? [next] : inLogOrder(store, ends, this.projector.progress());
      for await (const records of batches) this.project(records);
    });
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

    if (saved.version === projections.version) {
      const chains = new Chains(projections.unprojectable);
      const starts = streams.map((stream) => [stream, 0] as const);
      for await (const records of inLogOrder(store, starts, saved.position)) records.forEach((it) => chains.add(it));
      if (projections.show(this.squad, chains)) [this.chains, this.checkpoint] = [chains, saved];
    }
    if (!this.checkpoint) await this.forEach(parts, (part) => readModel.drop(this.squad, part));
  }

  private project(records: readonly StoredRecord[]): void {
    const { readModel, projections } = this.projector;
    this.unlessClosed();
    const last = records.at(-1);
    if (!last) return;
    if (!this.checkpoint || last.position > this.checkpoint.position) {
      const { id, stream, revision, position } = last;
      this.checkpoint = { id, stream, revision, position, version: projections.version };
    }
    readModel.write(this.squad, this.checkpoint, () => projections.apply(this.squad, this.chains, records));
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
