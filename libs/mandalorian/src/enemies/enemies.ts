import { notFound, objection, refuse, violation, type Message } from '@debrief/game';
import type { Ability } from '../box/box';
import type { Campaign, Enemy } from '../campaign/campaign';
import type { Play, Rule } from '../campaign/play';
import { done, freeToReport, next } from '../campaign/tasks';
import type { Character } from '../characters/characters';
import { activeFigure } from '../characters/figures';
import { say } from '../locales/say';
import { asCurrentPlayer } from '../seats/seats';

const MOST_DISRUPT_TOKENS = 2;

export interface Trigger {
  readonly enemy: number;
  readonly character: Character;
  readonly ability: 'sentry' | 'grapple';
}

export interface MoveEnemy {
  readonly enemy: number;
  /** An Intel action, or else a card's ability or some other effect. */
  readonly byIntel: boolean;
}

export function enemyOf({ enemies }: Campaign, number: number): Enemy | undefined {
  return enemies.find((enemy) => enemy.number === number);
}

export function named({ number, threat }: Enemy): { enemy: number; name: string } {
  return { enemy: number, name: threat.name };
}

export function enemyName({ enemy, name }: { enemy: number; name: string }): Message {
  return say('ma.name.enemy', { name, number: enemy });
}

/** ma.disrupted: a disrupted enemy has no abilities. */
export function has({ threat, disrupt }: Enemy, ability: Ability): boolean {
  return !disrupt && threat.abilities.includes(ability);
}

export function* knownEnemy(state: Campaign, number: number): Rule<Enemy> {
  return enemyOf(state, number) ?? (yield* refuse(notFound(say('ma.refusal.no-such-enemy', { number }))));
}

export function* disrupt({ state }: Play, number: number): Rule {
  yield* freeToReport(state);
  const enemy = yield* knownEnemy(state, number);
  if (enemy.disrupt >= MOST_DISRUPT_TOKENS)
    yield objection('ma.disrupted', say('ma.refusal.two-tokens', { name: enemyName(named(enemy)) }));
  yield { type: 'EnemyDisrupted', ...named(enemy), count: enemy.disrupt + 1 };
}

/** ma.enemies: Sentry when a move ends within its range 1, and Grapple when a character leaves its space. */
export function* trigger({ state }: Play, { enemy: number, character, ability }: Trigger): Rule {
  yield* freeToReport(state);
  const enemy = yield* knownEnemy(state, number);
  yield* activeFigure(state, character);
  const params = { name: enemyName(named(enemy)), ability: say(`ma.ability.${ability}`) };
  if (!enemy.threat.abilities.includes(ability))
    yield* refuse(violation('ma.enemies', say('ma.refusal.no-such-ability', params)));
  if (!has(enemy, ability)) yield objection('ma.disrupted', say('ma.refusal.disrupted', params));
  yield { type: 'EnemyAbilityTriggered', ...named(enemy), character, ability };
  yield next({ kind: 'hit', character, amount: 1, attacker: null });
}

/** ma.steadfast: only an Intel action cannot move it. */
export function* moveEnemy(game: Play, { enemy: number, byIntel }: MoveEnemy): Rule {
  const { state } = game;
  const [task] = state.tasks;
  const answers = byIntel && task?.kind === 'act' && task.slot === 'intel';
  yield* freeToReport(state);
  const enemy = yield* knownEnemy(state, number);
  if (answers) yield* asCurrentPlayer(game);
  if (byIntel && has(enemy, 'steadfast'))
    yield objection('ma.steadfast', say('ma.refusal.steadfast', { name: enemyName(named(enemy)) }));
  yield { type: 'EnemyMoved', ...named(enemy), how: byIntel ? 'intel' : 'effect', prey: [] };
  if (answers) yield done;
}

export function* takeOff(state: Campaign, enemy: Enemy, defeated: boolean): Rule {
  yield { type: 'EnemyRemoved', mission: state.missions.length, ...named(enemy), role: enemy.threat.role, defeated };
  if (state.child.at === 'enemy' && state.child.enemy === enemy.number) yield { type: 'ChildDropped', fled: false };
}

/** It leaves the board without being defeated. */
export function* removeEnemy({ state }: Play, number: number): Rule {
  yield* freeToReport(state);
  yield* takeOff(state, yield* knownEnemy(state, number), false);
}
