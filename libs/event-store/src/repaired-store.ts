import { v5 as uuid } from 'uuid';
import { WrongRevision } from './errors';
import {
  EventStore,
  type Appended,
  type Follower,
  type Following,
  type NewRecord,
  type StoredRecord,
} from './event-store';

/** The stream of all repairs. A backup has no need of it, since it holds the repaired records in their places. */
export const REPAIRS = 'repairs';

/** The true form of a stored record. It `isMissing` if the store has nothing at its revision. */
export type Repair = Omit<StoredRecord, 'position'> & { readonly isMissing: boolean };

/**
 * A store as it reads once damaged records are repaired. Neither store can change a record, so a repair is appended to
 * a stream of its own, and takes the damaged record's place in every read. A follower also gets the repaired record
 * again when the repair comes, at the repair's position.
 */
export class RepairedStore extends EventStore {
  readonly description: string;
  private readonly repairs = new Map<string, Repair>();
  private lastRevision = -1;

  static async over(store: EventStore): Promise<RepairedStore> {
    const repaired = new RepairedStore(store);
    await repaired.readRepairs();
    return repaired;
  }

  private constructor(private readonly store: EventStore) {
    super();
    this.description = store.description;
  }

  async repair(repair: Repair): Promise<void> {
    await this.readRepairs();
    const record = { id: idOf(repair), type: 'RecordRepaired', data: repair };
    try {
      await this.store.append(REPAIRS, this.lastRevision, [record]);
    } catch (error) {
      if (!(error instanceof WrongRevision)) throw error;
      return this.repair(repair);
    }
    await this.readRepairs();
  }

  append(stream: string, expectedRevision: number, records: readonly NewRecord[]): Promise<Appended> {
    return this.store.append(stream, expectedRevision, records);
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
    const deliver = (record: StoredRecord): StoredRecord[] =>
      record.stream === REPAIRS ? [...this.learn(record), record] : this.repaired(record);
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

  private async readRepairs(): Promise<void> {
    for (const record of await this.store.read(REPAIRS, this.lastRevision + 1, Infinity)) this.learn(record);
  }

  /** Gives the record that is repaired. A repair whose id is not that of its data is itself damaged, and is ignored. */
  private learn({ id, data, revision, position }: StoredRecord): StoredRecord[] {
    this.lastRevision = Math.max(this.lastRevision, revision);
    const isSound = (found: object): found is Repair => id === idOf(found);
    if (!isSound(data)) return [];
    this.repairs.set(`${data.revision} ${data.stream}`, data);
    return [{ ...data, position }];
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

function idOf(repair: object): string {
  return uuid(JSON.stringify(repair), uuid.URL);
}
