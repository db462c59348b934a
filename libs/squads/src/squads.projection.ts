import {
  Changes,
  Failure,
  Projector,
  ReadModel,
  revive,
  RowCache,
  type Projection,
  type Recorded,
} from '@debrief/journal';
import { Injectable } from '@nestjs/common';
import type { Statement } from 'better-sqlite3';
import { Boxes } from './box/boxes';
import { say } from './locales/say';
import { evolveSquad, newSquad, squadStream, type Squad } from './squad';

/** What a token (a member) or an invitation code (an invitation) stands for. */
export interface Holder {
  readonly squad: string;
  readonly subject: string;
}

type SecretKind = 'token' | 'code';
type HolderRow = Holder & { readonly kind: SecretKind };

/** Of all the squads that are kept in memory. */
const MEMBERS_KEPT = 10_000;
const HOLDERS_KEPT = 5000;

export const topics = {
  /** Anything of the squad's, its campaigns included. */
  squad: (id: string): string => `squad/${id}`,
  members: (id: string): string => `members/${id}`,
};

/** Squads, and the hashes of their secrets. */
@Injectable()
export class SquadsProjection implements Projection {
  private readonly squads: RowCache<Squad>;
  private readonly holders: RowCache<HolderRow>;
  private readonly selectSquad: Statement<[string], { squad: string }>;
  private readonly selectHolder: Statement<[string], HolderRow>;
  private readonly selectSquads: Statement<[], { squad: string }>;

  constructor(
    readModel: ReadModel,
    projector: Projector,
    private readonly boxes: Boxes,
    private readonly changes: Changes,
  ) {
    readModel.define(`
      CREATE TABLE IF NOT EXISTS squads (id TEXT PRIMARY KEY, squad TEXT);
      CREATE TABLE IF NOT EXISTS secrets (hash TEXT PRIMARY KEY, kind TEXT, squad TEXT, subject TEXT) WITHOUT ROWID`);
    this.selectSquad = readModel.prepare('SELECT squad FROM squads WHERE id = ?');
    const replaceSquad = readModel.prepare<[string, string]>(
      'INSERT INTO squads VALUES (?, ?) ON CONFLICT DO UPDATE SET squad = excluded.squad',
    );
    this.squads = new RowCache<Squad>(projector, {
      most: MEMBERS_KEPT,
      size: ({ members, invitations }) => 1 + members.length + invitations.length,
      write: (id, squad) => replaceSquad.run(id, JSON.stringify(squad)),
    });
    this.selectHolder = readModel.prepare('SELECT kind, squad, subject FROM secrets WHERE hash = ?');
    const replaceHolder = readModel.prepare<string[]>('REPLACE INTO secrets VALUES (?, ?, ?, ?)');
    this.holders = new RowCache(projector, {
      most: HOLDERS_KEPT,
      write: (hash, { kind, squad, subject }) => replaceHolder.run(hash, kind, squad, subject),
    });
    this.selectSquads = readModel.prepare('SELECT squad FROM squads');
    projector.register(this);
  }

  apply(recorded: Recorded): void {
    if (!squadStream.holds(recorded)) return;
    const id = squadStream.idOf(recorded);
    const event = recorded.body;
    this.squads.set(id, evolveSquad(this.find(id) ?? newSquad(id), event, new Date(recorded.at)));

    if ('tokenHash' in event) this.holders.set(event.tokenHash, { kind: 'token', squad: id, subject: event.member });
    if ('codeHash' in event)
      this.holders.set(event.codeHash, { kind: 'code', squad: id, subject: event.invitation.id });
    if (event.type === 'BoxEdited') this.boxes.edit(id, event, recorded.at);
    if (event.type === 'MemberRevoked') this.changes.announce(topics.members(id));
    this.changes.announce(topics.squad(id));
  }

  find(id: string): Squad | undefined {
    return this.squads.get(id, () => {
      const row = this.selectSquad.get(id);
      return row && revive<Squad>(row.squad);
    });
  }

  get(id: string): Squad {
    const squad = this.find(id);
    if (!squad) throw new Failure('NOT_FOUND', say('squad.unknown'));
    return squad;
  }

  all(): Squad[] {
    return this.selectSquads.all().map((row) => revive<Squad>(row.squad));
  }

  holder(kind: SecretKind, hash: string): Holder | undefined {
    const holder = this.holders.get(hash, () => this.selectHolder.get(hash));
    return holder?.kind === kind ? holder : undefined;
  }
}
