import { notFound, objection, refuse } from '@debrief/game';
import { say } from '../../locales/say';
import { adoptBox } from '../box/adopt';
import type { Play, Rule } from '../rule';
import { requireFreeToLog } from '../tasks';

/** The token comes from the squad's box as it is now, so one that was just entered can be revealed at once. */
export function* reveal(game: Play, id: string): Rule {
  const { state, box } = game;
  yield* requireFreeToLog(state);
  const threat =
    box.threats.find((each) => each.id === id) ?? (yield* refuse(notFound(say('ma.refusal.no-such-threat', { id }))));
  const expert = state.missions.at(-1)?.choices.difficulty === 'expert';
  if (threat.tier === (expert ? 'basic' : 'expert')) {
    yield objection(
      'ma.expert-tokens',
      say(expert ? 'ma.refusal.basic-token' : 'ma.refusal.expert-token', { name: threat.name }),
    );
  }
  const enemy = state.enemiesRevealed + 1;
  yield { type: 'EnemyRevealed', mission: state.missions.length, enemy, name: threat.name, threat };
  yield* adoptBox(game);
}
