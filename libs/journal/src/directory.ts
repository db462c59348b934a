import type { EventStore, StoredRecord } from '@debrief/event-store';
import { Chains } from './chains';
import { DamagedProjections } from './projections-file';
import type { Checkpoint, ReadModel, Statement } from './read-model';
import { RowCache } from './row-cache';

/** Stands for a squad, as the owner of the streams that belong to the server. No squad can have this id. */
export const SERVER = '(server)';
const DIRECTORY = '(directory)';

type Kind = 'stream' | 'secret' | 'member';
/** Null for a campaign whose first record is damaged, until one of its records names a known member. */
interface Row {
  readonly owner: string | null;
}

/**
 * Which squad a stream, a member, or the hash of a token or an invitation belongs to. It is the only projection that
 * covers the whole log. It reads records unverified, and so only says where to look: the squad's own rows decide.
 */
export class Directory {
  private readonly rows: RowCache<Row>;
  private readonly select: Statement<[Kind, string], Row>;
  private readonly replace: Statement<[Kind, string, string | null]>;
  private readonly selectStreams: Statement<[string], { key: string }>;

  constructor(private readonly readModel: ReadModel) {
    readModel.define(`CREATE TABLE directory (kind TEXT, key TEXT, owner TEXT, PRIMARY KEY (kind, key)) WITHOUT ROWID;
      CREATE INDEX directory_by_owner ON directory (owner, kind)`);
    this.rows = new RowCache(readModel, { most: 10_000 });
    this.select = readModel.prepare('SELECT owner FROM directory WHERE kind = ? AND key = ?');
    this.replace = readModel.prepare('REPLACE INTO directory VALUES (?, ?, ?)');
    this.selectStreams = readModel.prepare(`SELECT key FROM directory WHERE owner = ? AND kind = 'stream'`);
  }

  squadOf(kind: Kind, key: string): string | undefined {
    return this.find(kind, key)?.owner ?? undefined;
  }

  streamsOf(squad: string): string[] {
    return this.selectStreams.all(squad).map(({ key }) => key);
  }

  squads(): string[] {
    const sql = `SELECT owner FROM directory WHERE kind = 'stream' AND key GLOB 'squad-*'`;
    return this.readModel
      .prepare<[], { owner: string }>(sql)
      .all()
      .map(({ owner }) => owner);
  }

  checkpoint(): Checkpoint | undefined {
    return this.readModel.checkpoint(DIRECTORY);
  }

  /** False if it was made from another log, or from one that has since lost its end. Throws if it is damaged. */
  async follows(store: EventStore): Promise<boolean> {
    const saved = this.readModel.checkpoint(DIRECTORY);
    const pages = this.readModel.prepare<[], { integrity_check: string }>('PRAGMA integrity_check(directory)').get();
    if (pages?.integrity_check !== 'ok' || this.readModel.sumOf({ column: null }) !== (saved?.sum ?? 0))
      throw new DamagedProjections();
    const [record] = saved ? await store.read(saved.stream, saved.revision, 1) : [];
    return record?.id === saved?.id && record?.position === saved?.position;
  }

  /** Files a batch of the log, and tells `filed` of each record that belongs to a squad. */
  add(records: readonly StoredRecord[], filed: (squad: string, record: StoredRecord) => void): void {
    const last = records.at(-1);
    if (!last) return;
    this.readModel.write(DIRECTORY, { ...last, version: '' }, () => {
      for (const record of records) {
        const squad = this.file(record);
        if (squad) filed(squad, record);
      }
    });
  }

  private file(record: StoredRecord): string | null {
    const { stream, revision, data } = record;
    const known = this.find('stream', stream);
    if (stream.startsWith('signer-')) return this.set('stream', stream, SERVER);
    if (stream.startsWith('squad-')) {
      const squad = stream.slice('squad-'.length);
      for (const [field, kind] of [
        ['tokenHash', 'secret'],
        ['codeHash', 'secret'],
        ['member', 'member'],
      ] as const) {
        const key = textAt(data, 'body', field);
        if (key && !this.find(kind, key)) this.set(kind, key, squad);
      }
      return known?.owner ?? this.set('stream', stream, squad);
    }
    if (!stream.startsWith('campaign-') || (known?.owner && revision > 0)) return known?.owner ?? null;
    const named = textAt(data, 'body', 'squad');
    const hasSoundStart = revision === 0 ? new Chains().add(record) : !known;
    // Up to stored format 2, the drafts that begin a long fork name no squad.
    if (hasSoundStart) return named && this.set('stream', stream, named);
    return this.set('stream', stream, this.squadOf('member', textAt(data, 'by') ?? '') ?? named);
  }

  private find(kind: Kind, key: string): Row | undefined {
    return this.rows.get(`${kind} ${key}`, () => this.select.get(kind, key));
  }

  private set(kind: Kind, key: string, owner: string | null): string | null {
    this.replace.run(kind, key, owner);
    this.rows.set(`${kind} ${key}`, { owner });
    return owner;
  }
}

/** Of a record that may have any shape. */
function textAt(data: unknown, ...path: string[]): string | null {
  const found = path.reduce<unknown>((value, field) => Reflect.get(Object(value), field), data);
  return typeof found === 'string' ? found : null;
}
