import { auditsOf, initialFoldedState, play, replaceAudits } from '@debrief/game';
import { mandalorian } from '..';
import { boxOf, seeded } from '../../../game/src/testing/fixtures';

export const boxWith = (...entries) => boxOf(mandalorian, entries);

/** A campaign that real actions are played on. Each play gives a new one, and the old one stays as it was. */
export class TestGame {
  constructor(
    readonly box = boxWith(),
    readonly random = seeded(1),
    readonly folded = initialFoldedState(mandalorian),
    readonly moments = [],
    /** Who acts and looks. */
    readonly member = 'owner',
    readonly roster = {},
  ) {}

  as(member) {
    return new TestGame(this.box, this.random, this.folded, this.moments, member, this.roster);
  }

  removing(member) {
    return new TestGame(this.box, this.random, this.folded, this.moments, this.member, { removed: [member] });
  }

  /** Each pair is an id and the one that follows it. */
  aliasing(...pairs) {
    const roster = { ...this.roster, aliases: pairs.map(([from, to]) => ({ from, to })) };
    return new TestGame(this.box, this.random, this.folded, this.moments, this.member, roster);
  }

  get view() {
    return mandalorian.view(this.folded.state, { member: this.member, ...this.roster });
  }

  /** The events of the last moment. */
  get events() {
    return this.moments.at(-1);
  }

  get audits() {
    return Object.keys(this.folded.challengeState.auditsChangedAt).flatMap((span) =>
      auditsOf(mandalorian, this.folded, Number(span)),
    );
  }

  get progress() {
    return replaceAudits({}, [], this.audits);
  }

  tries(action) {
    const { box, progress, random, member, roster } = this;
    return play(
      mandalorian,
      this.folded,
      action,
      { box, progress, random, member, ...roster },
      this.moments.length + 1,
    );
  }

  plays(...actions): TestGame {
    return actions.reduce((game, action) => {
      const played = game.tries(action);
      if ('refusal' in played) throw new Error(`${JSON.stringify(action)} refused: ${JSON.stringify(played.refusal)}`);
      const { folded, events } = JSON.parse(JSON.stringify(played));
      return new TestGame(game.box, game.random, folded, [...game.moments, events], game.member, game.roster);
    }, this);
  }
}
