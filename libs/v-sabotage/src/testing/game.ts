import { auditsOf, initialFoldedState, play, prospectsOf, replaceAudits } from '@debrief/game';
import { medalTrack, vSabotage } from '..';
import { boxOf, seeded } from '../../../game/src/testing/fixtures';

export const boxWith = (...entries) => boxOf(vSabotage, entries);

export const fullBox = boxWith({ expansions: ['resistance', 'secret-weapons'] });

export { seeded };

const idOf = (name) => `vs.challenge.${name}`;

/** A game that real actions are played on. Each play gives a new one, and the old one stays as it was. */
export class TestGame {
  constructor(
    readonly box = fullBox,
    /** What the squad earned in other games. */
    readonly elsewhere = {},
    readonly folded = initialFoldedState(vSabotage),
    readonly moments = [],
    readonly random = seeded(1),
  ) {}

  get state() {
    return this.folded.state;
  }

  get view() {
    return vSabotage.view(this.state, { member: 'tester' });
  }

  /** The events of the last moment. */
  get events() {
    return this.moments.at(-1);
  }

  get audits() {
    return Object.keys(this.folded.challengeState.auditsChangedAt).flatMap((span) =>
      auditsOf(vSabotage, this.folded, Number(span)),
    );
  }

  get context() {
    return { box: this.box, progress: replaceAudits(this.elsewhere, [], this.audits) };
  }

  get medals() {
    return medalTrack(this.context);
  }

  tries(action) {
    return play(vSabotage, this.folded, action, { ...this.context, random: this.random }, this.moments.length + 1);
  }

  plays(...actions): TestGame {
    return actions.reduce((game, action) => {
      const played = game.tries(action);
      if ('refusal' in played) throw new Error(`${JSON.stringify(action)} refused: ${JSON.stringify(played.refusal)}`);
      const stored = JSON.parse(JSON.stringify(played));
      return new TestGame(game.box, game.elsewhere, stored.folded, [...game.moments, stored.events], game.random);
    }, this);
  }

  /** Claims are named without their `vs.challenge.` prefix. */
  wins({ claims = [], ...report } = {}) {
    return this.plays({ debriefTerrain: { result: 'won', ...report, claims: claims.map(idOf) } });
  }

  loses({ claims = [], ...report } = {}) {
    return this.plays({ debriefTerrain: { result: 'lost', ...report, claims: claims.map(idOf) } });
  }

  audit(name, terrain = this.state.lastWon ?? 1) {
    return auditsOf(vSabotage, this.folded, terrain).find(({ challenge }) => challenge === idOf(name));
  }

  prospect(name, terrain = 1) {
    return prospectsOf(vSabotage, this.folded, terrain).find(({ challenge }) => challenge === idOf(name));
  }
}

const usual = { operations: ['silence'], commandos: ['sniper', 'sapper', 'medic', 'officer'] };

export function trySetUp(setUp = {}, box = fullBox) {
  return new TestGame(box).tries({ setUp: { ...usual, ...setUp } });
}

/** Operation Silence with four base commandos, unless told otherwise. */
export function campaign(setUp = {}, { box = fullBox, elsewhere = {}, random = seeded(1) } = {}) {
  return new TestGame(box, elsewhere, undefined, undefined, random).plays({ setUp: { ...usual, ...setUp } });
}
