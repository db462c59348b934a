import { objection, refuse, violation, type Optional } from '@debrief/game';
import { say } from '../../locales/say';
import type { Campaign, Enemy } from '../../model/state';
import { enemyRef } from '../../state/enemies';
import { warlordSeat } from '../../state/mission';
import { requireChild } from '../characters/child';
import { afterMoving } from '../enemies/activation';
import { knownEnemy } from '../enemies/enemies';
import type { Play, Rule } from '../rule';
import { requireDecider } from '../seats/seats';
import { pendingTask, requireFreeToLog, taskDone } from '../tasks';

/** ma.warlord.child: Gideon picks it up as he moves, from the board or from another enemy. */
function* mayTakeChild(state: Campaign, enemy: Enemy): Rule {
  const { child } = state;
  yield* requireChild(state);
  if (enemy.threat.role !== 'gideon') yield* refuse(violation('ma.warlord.child', say('ma.refusal.gideon-moving')));
  if (child.at === 'enemy' && child.enemy === enemy.number)
    yield* refuse(violation('ma.warlord.child', say('ma.refusal.child-carried')));
  if (child.at === 'character') yield objection('ma.warlord.child', say('ma.refusal.child-carried'));
}

type MoveGideon = Optional<{ takesChild: boolean }>;

/** ma.warlord.gideon: anywhere allowed, and not necessarily the full distance. */
export function* moveGideon(game: Play, { takesChild }: MoveGideon): Rule {
  const { state } = game;
  const enemy = yield* knownEnemy(state, (yield* pendingTask(state, 'gideon')).enemy);
  yield* requireDecider(game, warlordSeat(state) ?? 0, 'ma.warlord.gideon');
  if (takesChild) yield* mayTakeChild(state, enemy);
  yield { type: 'EnemyMoved', ...enemyRef(enemy), how: 'warlord', prey: [] };
  if (takesChild) yield { type: 'ChildTaken', ...enemyRef(enemy) };
  yield taskDone;
  yield* afterMoving(state, enemy);
}

interface Mobilize extends MoveGideon {
  readonly enemy: number;
}

/** ma.warlord.mobilize: it triggers no Sabotage. Ruling: the option can come in the Warlord's turn or in a crisis. */
export function* mobilize(game: Play, { enemy: number, takesChild }: Mobilize): Rule {
  const { state } = game;
  const { step } = yield* requireFreeToLog(state);
  const warlord = warlordSeat(state) ?? (yield* refuse(violation('ma.warlord.mobilize', say('ma.refusal.no-warlord'))));
  const enemy = yield* knownEnemy(state, number);
  if (step !== 'warlord' && state.tasks[0]?.kind !== 'crisis')
    yield objection('ma.warlord.mobilize', say('ma.refusal.not-warlords-time'));
  yield* requireDecider(game, warlord, 'ma.warlord.mobilize');
  if (takesChild && enemy.disrupt) yield* refuse(violation('ma.disrupted', say('ma.refusal.gideon-moving')));
  if (takesChild) yield* mayTakeChild(state, enemy);

  if (enemy.disrupt) return yield { type: 'EnemyStalled', ...enemyRef(enemy), instead: 'move' };
  yield { type: 'EnemyMoved', ...enemyRef(enemy), how: 'mobilized', prey: [] };
  if (takesChild) yield { type: 'ChildTaken', ...enemyRef(enemy) };
}
