import { deletionOf, idOfData } from './deletions';
import { WrongRevision } from './errors';
import {
  EventStore,
  NO_STREAM,
  type Appended,
  type Deletion,
  type Follower,
  type Following,
  type StoredRecord,
} from './event-store';
import { textAt } from './unknown-values';

/** It names the streams that have repairs. Those of each are in a stream of their own, to be deleted along with it. */
const REPAIRS = 'repairs';
const repairsOf = (stream: string): string => `${REPAIRS}.${stream}`;

/** A backup has no need of such a record, since it holds the repaired records in their places. */
export function isOfRepairs({ stream }: StoredRecord): boolean {
  return stream === REPAIRS || stream.startsWith(repairsOf(''));
}

/** The true form of a stored record. It `isMissing` if the store has nothing at its revision. */
export type Repair = Omit<StoredRecord, 'position'> & { readonly isMissing: boolean };

/**
 * A store as it reads once damaged records are repaired. Neither store can change a record, so a repair is appended to
 * another stream, and takes the damaged record's place in every read. A follower also gets the repaired record
 * again when the repair comes, at the repair's position.
 */
export class RepairedStore extends EventStore {
  readonly description: string;
  private readonly repairs = new Map<string, Repair & { readonly position: number }>();

  static async over(store: EventStore): Promise<RepairedStore> {
    const repaired = new RepairedStore(store);
    for (const stream of await repaired.repairedStreams()) await repaired.readRepairsOf(stream);
    return repaired;
  }

  private constructor(private readonly store: EventStore) {
    super();
    this.description = store.description;
  }

  async repair(repair: Repair): Promise<void> {
    const { stream } = repair;
    await this.add(REPAIRS, 'StreamRepaired', { stream });
    await this.add(repairsOf(stream), 'RecordRepaired', repair);
    await this.readRepairsOf(stream);
  }

  async deleteStreams(deletion: Deletion): Promise<number> {
    const repaired = await this.repairedStreams();
    const repairs = deletion.streams.filter((stream) => repaired.has(stream)).map(repairsOf);
    const position = await this.store.deleteStreams({ ...deletion, streams: [...deletion.streams, ...repairs] });
    this.forget(deletion, position);
    return position;
  }

  append(...args: Parameters<EventStore['append']>): Promise<Appended> {
    return this.store.append(...args);
  }

  async read(stream: string, from: number, limit: number): Promise<StoredRecord[]> {
    const records = await this.store.read(stream, from, limit);
    if (!this.repairs.size) return records;
    return records
      .flatMap((record) => this.repaired(record).filter(({ revision }) => revision >= from))
      .slice(0, limit);
  }

  lastPosition(): Promise<number | null> {
    return this.store.lastPosition();
  }

  follow(after: number | null, follower: Follower): Following {
    const deliver = (record: StoredRecord): StoredRecord[] => {
      const deletion = deletionOf(record);
      if (deletion) this.forget(deletion, record.position);
      return isOfRepairs(record) ? [...this.learn(record), record] : this.repaired(record);
    };
    return this.store.follow(after, {
      receive: (records) => follower.receive(records.flatMap(deliver)),
      fail: (error) => follower.fail(error),
    });
  }

  override hasRoom(): boolean {
    return this.store.hasRoom();
  }

  close(): Promise<void> {
    return this.store.close();
  }

  private async add(stream: string, type: string, data: object): Promise<void> {
    const last = (await this.store.read(stream, 0, Infinity)).at(-1)?.revision ?? NO_STREAM;
    await this.store.append(stream, last, [{ id: idOfData(data), type, data }]).catch((error: unknown) => {
      if (error instanceof WrongRevision) return this.add(stream, type, data);
      throw error;
    });
  }

  private async repairedStreams(): Promise<Set<string>> {
    return new Set((await this.store.read(REPAIRS, 0, Infinity)).flatMap(({ data }) => textAt(data, 'stream') ?? []));
  }

  private async readRepairsOf(stream: string): Promise<void> {
    for (const record of await this.store.read(repairsOf(stream), 0, Infinity)) this.learn(record);
  }

  /** Gives the record that is repaired. A repair whose id is not that of its data is itself damaged, and is ignored. */
  private learn({ stream, id, data, position }: StoredRecord): StoredRecord[] {
    const isSound = (found: object): found is Repair => id === idOfData(found);
    if (stream === REPAIRS || !isSound(data)) return [];
    const repair = { ...data, position };
    this.repairs.set(`${data.revision} ${data.stream}`, repair);
    return [repair];
  }

  /** A repair that is later than the deletion is of a stream that was written again. */
  private forget({ streams }: Deletion, deletedAt: number): void {
    for (const [key, { stream, position }] of this.repairs)
      if (position < deletedAt && streams.includes(stream)) this.repairs.delete(key);
  }

  /** The record as it should be, after those that are missing just before it. */
  private repaired(record: StoredRecord): StoredRecord[] {
    if (!this.repairs.size) return [record];
    const { stream, revision, position } = record;
    const at = (wanted: number): Repair | undefined => this.repairs.get(`${wanted} ${stream}`);
    const records = [{ ...(at(revision) ?? record), position }];
    for (let before = at(revision - 1); before?.isMissing; before = at(before.revision - 1))
      records.unshift({ ...before, position });
    return records;
  }
}
