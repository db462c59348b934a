import {
  ChangeNotifier,
  Failure,
  parseStoredJson,
  Projector,
  ReadModel,
  RowCache,
  type Projection,
  type Recorded,
} from '@debrief/journal';
import { Injectable } from '@nestjs/common';
import { Boxes } from './box/boxes';
import { evolveSquad, withDevice } from './evolve-squad';
import { homeStream } from './home/homes.projection';
import { hashSecret } from './ids-and-tokens';
import { say } from './locales/say';
import { readShortCode } from './members/short-code';
import { newSquad, squadStream, squadTopic, type Squad, type SquadEvent } from './squad';

type SecretKind = 'token' | 'code' | 'short-code';

/** What a token (a member) or an invitation code (an invitation) stands for. */
interface SecretSubject {
  readonly subject: string;
}

/** The size of the cache of squads, counted in members, devices and invitations. */
const MEMBERS_KEPT = 20_000;
const SECRETS_KEPT = 5000;

/** These are announced to every subscriber of the squad, so that one who has lost access is cut off at once. */
const ENDS_ACCESS: readonly SquadEvent['type'][] = ['MemberRevoked', 'MemberForgotten', 'DeviceSignedOut'];

/** Squads, and the hashes of their secrets. */
@Injectable()
export class SquadsProjection implements Projection {
  private readonly squads = new RowCache<Squad>(this.readModel, {
    most: MEMBERS_KEPT,
    size: ({ members, devices, invitations }) => 1 + members.length + devices.length + invitations.length,
    write: (id, squad) => this.replaceSquad.run(id, JSON.stringify(squad)),
  });
  private readonly secrets = new RowCache<SecretSubject>(this.readModel, { most: SECRETS_KEPT });
  private readonly replaceSquad = this.readModel.prepare<[string, string]>('REPLACE INTO squads VALUES (?, ?)');
  private readonly selectSquad = this.readModel.prepare<[string], { state: string }>(
    'SELECT state FROM squads WHERE squad = ?',
  );
  private readonly selectSecret = this.readModel.prepare<[string, SecretKind, string], SecretSubject>(
    'SELECT subject FROM secrets WHERE squad = ? AND kind = ? AND hash = ?',
  );
  private readonly insertSecret = this.readModel.prepare<[string, SecretKind, string, string]>(
    'INSERT OR IGNORE INTO secrets VALUES (?, ?, ?, ?)',
  );

  constructor(
    private readonly readModel: ReadModel,
    private readonly projector: Projector,
    private readonly boxes: Boxes,
    private readonly changes: ChangeNotifier,
  ) {
    readModel.define(`
      CREATE TABLE squads (squad TEXT PRIMARY KEY, state TEXT);
      CREATE TABLE secrets (squad TEXT, kind TEXT, hash TEXT, subject TEXT, PRIMARY KEY (squad, kind, hash)) WITHOUT ROWID`);
    projector.register(this);
  }

  apply(recorded: Recorded, id: string): void {
    if (homeStream.holds(recorded) && 'tokenHash' in recorded.body) {
      this.insertSecret.run(id, 'token', recorded.body.tokenHash, recorded.body.member);
      this.squads.set(id, withDevice(this.find(id) ?? newSquad(id), recorded.body, 'file', recorded.at));
    }
    if (!squadStream.holds(recorded)) return;
    const event = recorded.body;
    this.squads.set(id, evolveSquad(this.find(id) ?? newSquad(id), event, new Date(recorded.at)));

    if ('tokenHash' in event) this.insertSecret.run(id, 'token', event.tokenHash, event.member);
    if ('codeHash' in event) this.insertSecret.run(id, 'code', event.codeHash, event.invitation.id);
    if ('codeHash' in event && event.shortCodeHash)
      this.insertSecret.run(id, 'short-code', event.shortCodeHash, event.invitation.id);
    if (event.type === 'BoxEdited') this.boxes.edit(id, event, recorded.at);
    if (ENDS_ACCESS.includes(event.type)) this.changes.announce(id);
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

  /** The invitation that a link's code or a short code stands for. */
  lookUpCode(code: string): ReturnType<SquadsProjection['lookUpSecret']> {
    const short = readShortCode(code);
    return short ? this.lookUpSecret('short-code', short) : this.lookUpSecret('code', code);
  }

  /** Whom a token or a code stands for. Its squad is then up to date with all that any instance has written. */
  async lookUpSecret(
    kind: SecretKind,
    secret: string,
  ): Promise<(SecretSubject & { readonly squad: string }) | undefined> {
    const hash = hashSecret(secret);
    await this.projector.catchUp();
    const squad = this.projector.directory.squadOf(kind === 'short-code' ? kind : 'secret', hash);
    if (squad === undefined) return undefined;
    await this.projector.open(squad);
    const found = this.secrets.get(`${squad} ${kind} ${hash}`, () => this.selectSecret.get(squad, kind, hash));
    return found && { squad, subject: found.subject };
  }
}
