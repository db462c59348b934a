import { invalid, refuse, type Optional } from '@debrief/game';
import { isDigital, type Campaign, type Enemy } from '../campaign/campaign';
import type { Play, Rule } from '../campaign/play';
import { attackAtHand, done, freeToReport, next, pending, type TaskOf } from '../campaign/tasks';
import { say } from '../locales/say';
import { draw } from '../seats/draw';
import { asCurrentPlayer } from '../seats/seats';
import { inTableDeck, reshuffleIfEmpty, shuffledPlanning } from '../turn/planning';
import { has, knownEnemy, named, takeOff } from './enemies';

/**
 * One action's damage: `amount`, so many `times`. By default it is the strength of the Attack card at hand.
 * `moved` damage is taken from elsewhere and put on the enemy.
 */
export interface DamageEnemy extends Optional<{ amount: number; times: number; moved: boolean }> {
  readonly enemy: number;
}

/** ma.tough.committed: every hit is declared here, before any card is discarded. ma.tough.once: only the first can be blocked. */
export function* damageEnemy(game: Play, { enemy: number, amount: told, times, moved }: DamageEnemy): Rule {
  const { state } = game;
  const attack = attackAtHand(state);
  yield* freeToReport(state);
  const { number: enemy } = yield* knownEnemy(state, number);
  if (attack) yield* asCurrentPlayer(game);
  const amount = told ?? attack?.strength ?? (yield* refuse(invalid(say('ma.refusal.tell-damage'))));

  if (attack) yield done;
  yield next(
    ...Array.from(
      { length: times ?? 1 },
      (_, index) => ({ kind: 'strike', enemy, amount, blockable: !moved && !index }) as const,
    ),
  );
}

/** ma.tough.exceptions: not when it is disrupted, nor against damage that is moved onto it. */
export function triesToBlock(enemy: Enemy, { blockable }: TaskOf<'strike'>): boolean {
  return blockable && has(enemy, 'tough');
}

/** Whether the planning card discarded at the table was a Defend. */
export function* tellDiscard({ state }: Play, { defend }: { readonly defend: boolean }): Rule {
  const strike = yield* pending(state, 'strike');
  const enemy = yield* knownEnemy(state, strike.enemy);
  if (defend) yield* inTableDeck(state, 'defend');
  yield { type: 'ToughTried', ...named(enemy), card: defend ? 'defend' : null, fromTop: false, blocked: defend };
  yield* land(state, enemy, strike.amount - Number(defend));
}

/** ma.tough: the bottom planning card is discarded, even against a lethal hit, and a Defend blocks 1. */
export function* strike(game: Play, enemy: Enemy, task: TaskOf<'strike'>): Rule {
  if (!triesToBlock(enemy, task) || !isDigital(game.state, 'planning'))
    return yield* land(game.state, enemy, task.amount);
  yield* reshuffleIfEmpty(game.state);
  const unknown = yield* draw(game, 'planning/bottom', shuffledPlanning(game.state));
  const card = unknown ?? game.state.planning.top.at(-1) ?? null;
  yield { type: 'ToughTried', ...named(enemy), card, fromTop: !unknown && card !== null, blocked: card === 'defend' };
  yield* land(game.state, enemy, task.amount - Number(card === 'defend'));
}

/** ma.enemies: it is defeated when damage reaches its health. */
function* land(state: Campaign, enemy: Enemy, count: number): Rule {
  yield done;
  if (count) yield { type: 'EnemyDamaged', ...named(enemy), count };
  if (enemy.damage + count >= enemy.threat.health) yield* takeOff(state, enemy, true);
}
