import { codeOf, type StoredRecord } from '@debrief/event-store';
import type { HashChains, StreamEnd } from './hash-chains';
import type { ReadModel } from './read-model';
import type { Recorded } from './recorded';
import type { Statement } from './sql';

const SLICE_MS = 8;

export interface Projection {
  /** Gets each sound record of a squad once, in the order of the log. It may write only that squad's rows. */
  apply(recorded: Recorded, squad: string): void;
}

/** A projection failed on a record whose hash holds. Anyone may have written a squad that came as a file. */
export class ProjectionFailed extends Error {}

/** All the projections of a squad, and a note of how much of each stream they show. */
export class Projections {
  /** The hashes of the records on which one has failed. Until a restart, each counts as damage to its stream. */
  readonly unprojectable = new Set<string>();
  /** How many records this process has projected. */
  count = 0;
  private readonly all: Projection[] = [];
  private readonly selectEnds: Statement<[string], StreamEnd & { readonly stream: string }>;
  private readonly replaceEnd: Statement<[string, string, number, string]>;

  /** Rows that were made by another `version` are made again. */
  constructor(
    private readonly readModel: ReadModel,
    readonly version: string,
  ) {
    readModel.define(
      'CREATE TABLE streams (squad TEXT, stream TEXT, version INTEGER, hash TEXT, PRIMARY KEY (squad, stream)) WITHOUT ROWID',
    );
    this.selectEnds = readModel.prepare('SELECT stream, version AS length, hash FROM streams WHERE squad = ?');
    this.replaceEnd = readModel.prepare('REPLACE INTO streams VALUES (?, ?, ?, ?)');
  }

  register(projection: Projection): void {
    this.all.push(projection);
  }

  /** How much of each stream a squad's rows show. */
  endsOf(squad: string): (StreamEnd & { readonly stream: string })[] {
    return this.selectEnds.all(squad);
  }

  /** Whether a squad's rows show exactly the sound part of these chains. */
  areUpToDate(squad: string, { ends }: HashChains): boolean {
    const shown = this.endsOf(squad);
    return shown.length === ends.size && shown.every(({ stream, hash }) => ends.get(stream)?.hash === hash);
  }

  /** Projects those of the records that carry a chain on. It stops after a slice of time, and gives back the rest. */
  apply(squad: string, chains: HashChains, records: readonly StoredRecord[]): readonly StoredRecord[] {
    const sliceEnds = performance.now() + SLICE_MS;
    const ends = new Map<string, Recorded>();
    let taken = 0;
    for (const record of records) {
      this.readModel.write(squad, this.version, record, () => {
        const recorded = chains.add(record);
        if (!recorded) return;
        this.applyOne(recorded, squad);
        ends.set(recorded.stream, recorded);
        this.count++;
      });
      taken++;
      if (performance.now() >= sliceEnds) break;
    }
    this.readModel.write(squad, this.version, records[taken - 1], () => {
      for (const { stream, version, hash } of ends.values()) this.replaceEnd.run(squad, stream, version, hash);
    });
    return records.slice(taken);
  }

  private applyOne(recorded: Recorded, squad: string): void {
    try {
      for (const projection of this.all) projection.apply(recorded, squad);
    } catch (cause) {
      if (/^SQLITE_(?!CONSTRAINT|MISMATCH)/.test(codeOf(cause))) throw cause;
      this.unprojectable.add(recorded.hash);
      throw new ProjectionFailed(`Append ${recorded.version} of ${recorded.stream} cannot be projected.`, { cause });
    }
  }
}
