import { Games, type Game, type GameTypes } from '@debrief/game';
import { Changes, Failure, Projector, ReadModel, revive, type Projection, type Recorded } from '@debrief/journal';
import { Injectable } from '@nestjs/common';
import type { Statement } from 'better-sqlite3';
import { say } from './locales/say';
import { evolveSquad, newSquad, squadStream, type Squad } from './squad';

/** What a token (a member) or an invitation code (an invitation) stands for. */
export interface Holder {
  readonly squad: string;
  readonly subject: string;
}

type SecretKind = 'token' | 'code';

export const topics = {
  /** Anything of the squad's, its campaigns included. */
  squad: (id: string): string => `squad/${id}`,
  members: (id: string): string => `members/${id}`,
};

/** Squads, their boxes, and the hashes of their secrets. */
@Injectable()
export class SquadsProjection implements Projection {
  private readonly selectSquad: Statement<[string], { squad: string }>;
  private readonly selectSquads: Statement<[], { squad: string }>;
  private readonly replaceSquad: Statement<[string, string]>;
  private readonly selectBox: Statement<[string, string, number], { box: string; edition: number }>;
  private readonly insertBox: Statement<[string, string, number, string, string]>;
  private readonly countEditions: Statement<[string, string, string], { edition: number }>;
  private readonly selectHolder: Statement<[string, SecretKind], Holder>;
  private readonly replaceHolder: Statement<[string, SecretKind, string, string]>;

  constructor(
    readModel: ReadModel,
    projector: Projector,
    private readonly games: Games,
    private readonly changes: Changes,
  ) {
    readModel.define(`
      CREATE TABLE IF NOT EXISTS squads (id TEXT PRIMARY KEY, squad TEXT);
      CREATE TABLE IF NOT EXISTS boxes (
        squad TEXT, game TEXT, edition INTEGER, at TEXT, box TEXT, PRIMARY KEY (squad, game, edition)
      );
      CREATE TABLE IF NOT EXISTS secrets (hash TEXT PRIMARY KEY, kind TEXT, squad TEXT, subject TEXT) WITHOUT ROWID`);
    this.selectSquad = readModel.prepare('SELECT squad FROM squads WHERE id = ?');
    this.selectSquads = readModel.prepare('SELECT squad FROM squads');
    this.replaceSquad = readModel.prepare('REPLACE INTO squads VALUES (?, ?)');
    this.selectBox = readModel.prepare(
      'SELECT box, edition FROM boxes WHERE squad = ? AND game = ? AND edition <= ? ORDER BY edition DESC LIMIT 1',
    );
    this.insertBox = readModel.prepare('INSERT INTO boxes VALUES (?, ?, ?, ?, ?)');
    this.countEditions = readModel.prepare(
      'SELECT count(*) AS edition FROM boxes WHERE squad = ? AND game = ? AND at <= ?',
    );
    this.selectHolder = readModel.prepare('SELECT squad, subject FROM secrets WHERE hash = ? AND kind = ?');
    this.replaceHolder = readModel.prepare('REPLACE INTO secrets VALUES (?, ?, ?, ?)');
    projector.register(this);
  }

  apply(recorded: Recorded): void {
    if (!squadStream.holds(recorded)) return;
    const id = squadStream.idOf(recorded);
    const event = recorded.body;
    this.replaceSquad.run(id, JSON.stringify(evolveSquad(this.find(id) ?? newSquad(id), event, new Date(recorded.at))));

    if ('tokenHash' in event) this.replaceHolder.run(event.tokenHash, 'token', id, event.member);
    if ('codeHash' in event) this.replaceHolder.run(event.codeHash, 'code', id, event.invitation.id);
    if (event.type === 'BoxEdited') {
      const game = this.games.get(event.game);
      const latest = this.box(id, game);
      const box = event.events.reduce((before, edit) => game.box.evolve(before, edit), latest.box);
      this.insertBox.run(id, game.id, latest.edition + 1, recorded.at, JSON.stringify(box));
    }
    if (event.type === 'MemberRevoked') this.changes.announce(topics.members(id));
    this.changes.announce(topics.squad(id));
  }

  find(id: string): Squad | undefined {
    const row = this.selectSquad.get(id);
    return row && revive<Squad>(row.squad);
  }

  get(id: string): Squad {
    const squad = this.find(id);
    if (!squad) throw new Failure('NOT_FOUND', say('squad.unknown'));
    return squad;
  }

  all(): Squad[] {
    return this.selectSquads.all().map((row) => revive<Squad>(row.squad));
  }

  /** As it is now, or as it was after so many edits. */
  box<T extends GameTypes>(
    squad: string,
    game: Game<T>,
    edition = Number.MAX_SAFE_INTEGER,
  ): { readonly box: T['box']; readonly edition: number } {
    const row = this.selectBox.get(squad, game.id, edition);
    return row ? { box: revive<T['box']>(row.box), edition: row.edition } : { box: game.box.initial, edition: 0 };
  }

  editionAt(squad: string, game: string, at: string): number {
    return this.countEditions.get(squad, game, at)?.edition ?? 0;
  }

  holder(kind: SecretKind, hash: string): Holder | undefined {
    return this.selectHolder.get(hash, kind);
  }
}
