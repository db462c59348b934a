import { invalid, refuse, type Optional } from '@debrief/game';
import { say } from '../../locales/say';
import type { Character } from '../../model/characters';
import type { Campaign, Enemy, Task, TaskOf } from '../../model/state';
import { enemyRef, hasAbility } from '../../state/enemies';
import { isDigital } from '../../state/mission';
import { activeFigure } from '../characters/active-figure';
import type { Play, Rule } from '../rule';
import { draw } from '../seats/draw';
import { requireCurrentPlayer } from '../seats/seats';
import { addTasks, attackAtHand, pendingTask, requireFreeToLog, taskDone } from '../tasks';
import { requireInRealDeck, reshuffleIfEmpty, shuffledPlanning } from '../turn/planning';
import { knownEnemy, takeOffBoard } from './enemies';

/**
 * One action's damage: `amount`, so many `times`. By default it is the strength of the Attack card at hand.
 * `moved` damage is taken from elsewhere and put on the enemy.
 */
interface DamageEnemy extends Optional<{ amount: number; times: number; moved: boolean }> {
  readonly enemy: number;
}

/** ma.tough.committed: every hit is declared here, before any card is discarded. ma.tough.once: only the first can be blocked. */
export function* damageEnemy(game: Play, { enemy: number, amount: told, times, moved }: DamageEnemy): Rule {
  const { state } = game;
  const attack = attackAtHand(state);
  yield* requireFreeToLog(state);
  const { number: enemy } = yield* knownEnemy(state, number);
  if (attack) yield* requireCurrentPlayer(game);
  const amount = told ?? attack?.strength ?? (yield* refuse(invalid(say('ma.refusal.tell-damage'))));

  if (attack) yield taskDone;
  const hit = (blockable: boolean): Task => ({ kind: 'strike', enemy, amount, blockable });
  yield addTasks(...Array.from({ length: times ?? 1 }, (_, index) => hit(!moved && !index)));
}

/** ma.tough.exceptions: not when it is disrupted, nor against damage that is moved onto it. */
export function triesToBlock(enemy: Enemy, { blockable }: TaskOf<'strike'>): boolean {
  return blockable && hasAbility(enemy, 'tough');
}

/** Whether the planning card discarded at the table was a Defend. */
export function* tellDiscard({ state }: Play, { defend }: { readonly defend: boolean }): Rule {
  const strike = yield* pendingTask(state, 'strike');
  const enemy = yield* knownEnemy(state, strike.enemy);
  if (defend) yield* requireInRealDeck(state, 'defend');
  yield { type: 'ToughTried', ...enemyRef(enemy), card: defend ? 'defend' : null, fromTop: false, blocked: defend };
  yield* applyDamage(state, enemy, strike.amount - Number(defend));
}

/** ma.tough: the bottom planning card is discarded, even against a lethal hit, and a Defend blocks 1. */
export function* strike(game: Play, enemy: Enemy, task: TaskOf<'strike'>): Rule {
  if (!triesToBlock(enemy, task) || !isDigital(game.state, 'planning'))
    return yield* applyDamage(game.state, enemy, task.amount);
  yield* reshuffleIfEmpty(game.state);
  const unknown = yield* draw(game, 'planning/bottom', shuffledPlanning(game.state));
  const card = unknown ?? game.state.planning.top.at(-1) ?? null;
  const blocked = card === 'defend';
  yield { type: 'ToughTried', ...enemyRef(enemy), card, fromTop: !unknown && card !== null, blocked };
  yield* applyDamage(game.state, enemy, task.amount - Number(blocked));
}

/** ma.enemies: it is defeated when damage reaches its health. */
function* applyDamage(state: Campaign, enemy: Enemy, count: number): Rule {
  yield taskDone;
  if (count)
    yield { type: 'EnemyDamaged', ...enemyRef(enemy), count, ...(hasAbility(enemy, 'duel') && { duel: true }) };
  if (enemy.damage + count < enemy.threat.health) return;
  yield* takeOffBoard(state, enemy, true);
  if (hasAbility(enemy, 'parting-blow'))
    yield addTasks({ kind: 'parting-blow', from: enemy.number, name: enemy.threat.name });
}

/** ma.parting-blow: 1 damage to a character in its space. Without a character, nobody is there. */
export function* partingBlow({ state }: Play, { character }: Optional<{ character: Character }>): Rule {
  const { from: enemy, name } = yield* pendingTask(state, 'parting-blow');
  if (character) yield* activeFigure(state, character);
  yield character
    ? { type: 'EnemyAbilityTriggered', enemy, name, character, ability: 'parting-blow' }
    : { type: 'ActionWaived' };
  yield taskDone;
  if (character) yield addTasks({ kind: 'hit', character, amount: 1, attacker: null });
}
