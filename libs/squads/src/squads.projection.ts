import {
  ChangeNotifier,
  Failure,
  Projector,
  ReadModel,
  parseStoredJson,
  RowCache,
  type Projection,
  type Recorded,
  type Statement,
} from '@debrief/journal';
import { Injectable } from '@nestjs/common';
import { Boxes } from './box/boxes';
import { say } from './locales/say';
import { hashSecret } from './secrets';
import { evolveSquad, newSquad, squadStream, type Squad } from './squad';

type SecretKind = 'token' | 'code';

/** What a token (a member) or an invitation code (an invitation) stands for. */
interface Holder {
  readonly subject: string;
}

/** Of all the squads that are kept in memory. */
const MEMBERS_KEPT = 10_000;
const HOLDERS_KEPT = 5000;

/** Anything of the squad's, its campaigns included. */
export function squadTopic(id: string): string {
  return `squad/${id}`;
}

/** Squads, and the hashes of their secrets. */
@Injectable()
export class SquadsProjection implements Projection {
  private readonly squads: RowCache<Squad>;
  private readonly holders: RowCache<Holder>;
  private readonly selectSquad: Statement<[string], { state: string }>;
  private readonly selectHolder: Statement<[string, SecretKind, string], Holder>;
  private readonly insertHolder: Statement<[string, SecretKind, string, string]>;

  constructor(
    readModel: ReadModel,
    private readonly projector: Projector,
    private readonly boxes: Boxes,
    private readonly changes: ChangeNotifier,
  ) {
    readModel.define(`
      CREATE TABLE squads (squad TEXT PRIMARY KEY, state TEXT);
      CREATE TABLE secrets (squad TEXT, kind TEXT, hash TEXT, subject TEXT, PRIMARY KEY (squad, kind, hash)) WITHOUT ROWID`);
    this.selectSquad = readModel.prepare('SELECT state FROM squads WHERE squad = ?');
    const replaceSquad = readModel.prepare<[string, string]>('REPLACE INTO squads VALUES (?, ?)');
    this.squads = new RowCache<Squad>(readModel, {
      most: MEMBERS_KEPT,
      size: ({ members, invitations }) => 1 + members.length + invitations.length,
      write: (id, squad) => replaceSquad.run(id, JSON.stringify(squad)),
    });
    this.selectHolder = readModel.prepare('SELECT subject FROM secrets WHERE squad = ? AND kind = ? AND hash = ?');
    this.insertHolder = readModel.prepare('INSERT OR IGNORE INTO secrets VALUES (?, ?, ?, ?)');
    this.holders = new RowCache(readModel, { most: HOLDERS_KEPT });
    projector.register(this);
  }

  apply(recorded: Recorded): void {
    if (!squadStream.holds(recorded)) return;
    const id = squadStream.idOf(recorded);
    const event = recorded.body;
    this.squads.set(id, evolveSquad(this.find(id) ?? newSquad(id), event, new Date(recorded.at)));

    if ('tokenHash' in event) this.insertHolder.run(id, 'token', event.tokenHash, event.member);
    if ('codeHash' in event) this.insertHolder.run(id, 'code', event.codeHash, event.invitation.id);
    if (event.type === 'BoxEdited') this.boxes.edit(id, event, recorded.at);
    if (event.type === 'MemberRevoked') this.changes.announce(id);
    this.changes.announce(squadTopic(id));
  }

  find(id: string): Squad | undefined {
    return this.squads.get(id, () => {
      const row = this.selectSquad.get(id);
      return row && parseStoredJson<Squad>(row.state);
    });
  }

  get(id: string): Squad {
    const squad = this.find(id);
    if (!squad) throw new Failure('NOT_FOUND', say('squad.unknown'));
    return squad;
  }

  /** Whom a token or a code stands for. Its squad is then up to date with all that any instance has written. */
  async holder(kind: SecretKind, secret: string): Promise<(Holder & { readonly squad: string }) | undefined> {
    const hash = hashSecret(secret);
    await this.projector.catchUp();
    const squad = this.projector.directory.squadOf('secret', hash);
    if (squad === undefined) return undefined;
    await this.projector.open(squad);
    const holder = this.holders.get(`${squad} ${kind} ${hash}`, () => this.selectHolder.get(squad, kind, hash));
    return holder && { squad, subject: holder.subject };
  }
}
