import {
  DELETED,
  deletionOf,
  readDeletions,
  textAt,
  type Deletion,
  type EventStore,
  type StoredRecord,
} from '@debrief/event-store';
import { HashChains } from './hash-chains';
import type { Checkpoint, ReadModel } from './read-model';
import { DamagedProjections, type Statement } from './sql';

/** Stands for a squad, as the owner of the streams that belong to the server. No squad can have this id. */
export const SERVER = '(server)';
const DIRECTORY = '(directory)';

/** The two streams that are named after their squad. */
const OWN_STREAM = /^(?:squad|home)-(.+)/;

/** A short code is kept apart from the other secrets, since only a look-up that counts as an attempt may find it. */
type Kind = 'stream' | 'secret' | 'short-code' | 'member' | 'deletion';
const KEYS_OF_A_SQUAD: Record<string, Kind> = {
  tokenHash: 'secret',
  codeHash: 'secret',
  linkHash: 'secret',
  shortCodeHash: 'short-code',
  member: 'member',
};

/**
 * Which squad a stream, a member, or the hash of a token or an invitation belongs to. It is the only projection that
 * covers the whole log. It reads records unverified, and so only says where to look: the squad's own rows decide.
 */
export class Directory {
  /** The owner is empty for a campaign whose first record is damaged, until a record of it names a known member. */
  private readonly select: Statement<[Kind, string], { owner: string }>;
  private readonly replace: Statement<[Kind, string, string]>;
  private readonly selectStreams: Statement<[string], { key: string; length: number }>;
  private readonly extend: Statement<[number, string]>;
  private readonly deleteStream: Statement<[string]>;
  private readonly deleteKeys: Statement<[string]>;

  constructor(private readonly readModel: ReadModel) {
    readModel.define(`CREATE TABLE directory (kind TEXT, key TEXT, owner TEXT, length INTEGER, PRIMARY KEY (kind, key)) WITHOUT ROWID;
      CREATE INDEX directory_by_owner ON directory (owner, kind)`);
    this.select = readModel.prepare('SELECT owner FROM directory WHERE kind = ? AND key = ?');
    this.replace = readModel.prepare('REPLACE INTO directory VALUES (?, ?, ?, 0)');
    this.selectStreams = readModel.prepare(`SELECT key, length FROM directory WHERE owner = ? AND kind = 'stream'`);
    this.extend = readModel.prepare(`UPDATE directory SET length = max(length, ?) WHERE kind = 'stream' AND key = ?`);
    this.deleteStream = readModel.prepare(`DELETE FROM directory WHERE kind = 'stream' AND key = ?`);
    this.deleteKeys = readModel.prepare(`DELETE FROM directory WHERE owner = ? AND kind NOT IN ('stream', 'deletion')`);
  }

  squadOf(kind: Kind, key: string): string | undefined {
    return this.select.get(kind, key)?.owner;
  }

  /** Each with the number of its records. */
  streamsOf(squad: string): Map<string, number> {
    return new Map(this.selectStreams.all(squad).map(({ key, length }) => [key, length]));
  }

  squads(): string[] {
    const all = this.readModel.prepare<[], { owner: string }>(
      `SELECT owner FROM directory WHERE key GLOB 'squad-*' AND kind = 'stream'`,
    );
    return all.all().map(({ owner }) => owner);
  }

  checkpoint(): Checkpoint | undefined {
    return this.readModel.checkpoint(DIRECTORY);
  }

  /** False if it was made from another log, or from one that has since lost its end. Throws if it is damaged. */
  async matchesLog(store: EventStore): Promise<boolean> {
    const saved = this.readModel.checkpoint(DIRECTORY);
    const pages = this.readModel.prepare<[], { integrity_check: string }>('PRAGMA integrity_check(directory)').get();
    if (pages?.integrity_check !== 'ok') throw new DamagedProjections();
    if (!this.readModel.database.isStoredWhole && this.readModel.sumOf({ column: null }) !== (saved?.sum ?? 0))
      throw new DamagedProjections();
    const [record] = saved ? await store.read(saved.stream, saved.revision, 1) : [];
    if (!saved || (record?.id === saved.id && record.position === saved.position)) return true;
    const later = (await readDeletions(store)).filter(({ position }) => position > saved.position);
    return later.some(({ streams }) => streams.includes(saved.stream));
  }

  /** Files a batch of the log, and gives the squad of each record, if it has one. */
  add(records: readonly StoredRecord[]): (string | undefined)[] {
    const last = records.findLast(({ stream }) => stream !== DELETED) ?? this.checkpoint();
    return this.readModel.write(DIRECTORY, '', last, () => {
      const owners = records.map((record) => this.addRecord(record));
      for (const [stream, revision] of new Map(records.map((it) => [it.stream, it.revision])))
        this.extend.run(revision + 1, stream);
      return owners;
    });
  }

  private addRecord(record: StoredRecord): string | undefined {
    const deletion = deletionOf(record);
    if (deletion) this.remove(deletion);
    const known = this.squadOf('stream', record.stream);
    const owner = this.ownerOf(record, known);
    if (owner !== undefined && owner !== known) this.replace.run('stream', record.stream, owner);
    for (const [field, kind] of OWN_STREAM.test(record.stream) ? Object.entries(KEYS_OF_A_SQUAD) : []) {
      const key = textAt(record.data, 'body', field);
      if (key && owner && !this.squadOf(kind, key)) this.replace.run(kind, key, owner);
    }
    return owner;
  }

  private remove({ squad, streams, command }: Deletion): void {
    for (const stream of streams) this.deleteStream.run(stream);
    if (streams.includes(`squad-${squad}`)) this.deleteKeys.run(squad);
    if (command) this.replace.run('deletion', command, squad);
  }

  private ownerOf(record: StoredRecord, known: string | undefined): string | undefined {
    const { stream, revision, data } = record;
    if (known && revision > 0) return known;
    if (stream.startsWith('signer-')) return SERVER;
    if (!stream.startsWith('campaign-')) return OWN_STREAM.exec(stream)?.[1];
    // Up to stored format 2, the drafts that begin a long fork name no squad.
    const named = textAt(data, 'body', 'squad');
    const hasSoundStart = revision === 0 ? new HashChains().add(record) : known === undefined;
    return hasSoundStart ? named : (this.squadOf('member', textAt(data, 'by') ?? '') ?? named ?? '');
  }
}
