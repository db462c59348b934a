import {
  ChangeNotifier,
  Failure,
  Projector,
  ReadModel,
  RowCache,
  streamKind,
  type Projection,
  type Recorded,
} from '@debrief/journal';
import { Injectable } from '@nestjs/common';
import { say } from '../locales/say';
import { squadTopic } from '../squad';

/** An arrival with `olderFile` only lets the file's sender in. */
export type HomeEvent = { readonly squad: string } & (
  | { readonly type: 'SquadArrived'; member: string; tokenHash: string; olderFile?: true }
  | { readonly type: 'SquadLeft'; to: string }
  | { readonly type: 'SquadStayed' }
);

/**
 * What is true of a squad in this home alone. The stream is in no squad's file, so an arrival leaves the squad's other
 * streams as they were in the old home, and a newer file can add to them.
 */
export const homeStream = streamKind<HomeEvent>('home');

interface Home {
  /** Where the owner said that the squad went. */
  readonly movedTo: string | null;
  /** The secret of the squad's first arrival. Null for a squad that was made here. */
  readonly seed: string | null;
}

const HOMES_KEPT = 5000;

@Injectable()
export class HomesProjection implements Projection {
  private readonly homes = new RowCache<Home>(this.readModel, {
    most: HOMES_KEPT,
    write: (squad, { movedTo, seed }) => this.replace.run(squad, movedTo, seed),
  });
  private readonly replace = this.readModel.prepare<(string | null)[]>('REPLACE INTO homes VALUES (?, ?, ?)');
  private readonly select = this.readModel.prepare<[string], Home>('SELECT movedTo, seed FROM homes WHERE squad = ?');

  constructor(
    private readonly readModel: ReadModel,
    projector: Projector,
    private readonly changes: ChangeNotifier,
  ) {
    readModel.define('CREATE TABLE homes (squad TEXT PRIMARY KEY, movedTo TEXT, seed TEXT)');
    projector.register(this);
  }

  apply(recorded: Recorded, squad: string): void {
    if (!homeStream.holds(recorded) || 'olderFile' in recorded.body) return;
    const secret: { seed?: string } | undefined = recorded.secret?.value;
    const movedTo = recorded.body.type === 'SquadLeft' ? recorded.body.to : null;
    this.homes.set(squad, { movedTo, seed: this.of(squad).seed ?? secret?.seed ?? null });
    this.changes.announce(squadTopic(squad));
  }

  of(squad: string): Home {
    return this.homes.get(squad, () => this.select.get(squad) ?? { movedTo: null, seed: null });
  }

  /** A squad has one home, since two logs that both went on cannot be joined again. */
  requireAtHome(squad: string): void {
    const { movedTo } = this.of(squad);
    if (movedTo !== null) throw new Failure('FORBIDDEN', say('squad.moved', { to: movedTo }));
  }
}
