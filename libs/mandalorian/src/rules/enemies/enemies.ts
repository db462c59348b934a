import { notFound, objection, refuse, violation } from '@debrief/game';
import { say } from '../../locales/say';
import type { TriggeredAbility } from '../../model/box';
import type { Character } from '../../model/characters';
import { enemyName } from '../../model/names';
import type { Campaign, Enemy } from '../../model/state';
import { enemyOf, enemyRef, hasAbility } from '../../state/enemies';
import { activeFigure } from '../characters/active-figure';
import type { Play, Rule } from '../rule';
import { requireCurrentPlayer } from '../seats/seats';
import { addTasks, requireFreeToLog, taskDone } from '../tasks';

const MOST_DISRUPT_TOKENS = 2;

export function* knownEnemy(state: Campaign, number: number): Rule<Enemy> {
  return enemyOf(state, number) ?? (yield* refuse(notFound(say('ma.refusal.no-such-enemy', { number }))));
}

export function* disrupt({ state }: Play, number: number): Rule {
  yield* requireFreeToLog(state);
  const enemy = yield* knownEnemy(state, number);
  if (enemy.threat.abilities.includes('vigilant'))
    yield objection('ma.vigilant', say('ma.refusal.vigilant', { name: enemyName(enemy) }));
  if (enemy.disrupt >= MOST_DISRUPT_TOKENS)
    yield objection('ma.disrupted', say('ma.refusal.two-tokens', { name: enemyName(enemy) }));
  yield { type: 'EnemyDisrupted', ...enemyRef(enemy), count: enemy.disrupt + 1 };
}

interface Trigger {
  readonly enemy: number;
  readonly character: Character;
  readonly ability: TriggeredAbility;
}

/** ma.enemies: Sentry when a move ends within its range 1, and Grapple when a character leaves its space. */
export function* trigger({ state }: Play, { enemy: number, character, ability }: Trigger): Rule {
  yield* requireFreeToLog(state);
  const enemy = yield* knownEnemy(state, number);
  yield* activeFigure(state, character);
  const params = { name: enemyName(enemy), ability: say(`ma.ability.${ability}`) };
  if (!enemy.threat.abilities.includes(ability))
    yield* refuse(violation('ma.enemies', say('ma.refusal.no-such-ability', params)));
  if (!hasAbility(enemy, ability)) yield objection('ma.disrupted', say('ma.refusal.disrupted', params));
  yield { type: 'EnemyAbilityTriggered', ...enemyRef(enemy), character, ability };
  yield addTasks({ kind: 'hit', character, amount: 1, attacker: null });
}

interface MoveEnemy {
  readonly enemy: number;
  /** An Intel action, or else a card's ability or some other effect. */
  readonly byIntel: boolean;
}

/** ma.steadfast: only an Intel action cannot move it. */
export function* moveEnemy(game: Play, { enemy: number, byIntel }: MoveEnemy): Rule {
  const { state } = game;
  const [task] = state.tasks;
  const answers = byIntel && task?.kind === 'act' && task.slot === 'intel';
  yield* requireFreeToLog(state);
  const enemy = yield* knownEnemy(state, number);
  if (answers) yield* requireCurrentPlayer(game);
  if (byIntel && hasAbility(enemy, 'steadfast'))
    yield objection('ma.steadfast', say('ma.refusal.steadfast', { name: enemyName(enemy) }));
  yield { type: 'EnemyMoved', ...enemyRef(enemy), how: byIntel ? 'intel' : 'effect', prey: [] };
  if (answers) yield taskDone;
}

export function* takeOffBoard(state: Campaign, enemy: Enemy, defeated: boolean): Rule {
  yield { type: 'EnemyRemoved', mission: state.missions.length, ...enemyRef(enemy), role: enemy.threat.role, defeated };
  if (state.child.at === 'enemy' && state.child.enemy === enemy.number) yield { type: 'ChildDropped', fled: false };
}

/** It leaves the board without being defeated. */
export function* removeEnemy({ state }: Play, number: number): Rule {
  yield* requireFreeToLog(state);
  yield* takeOffBoard(state, yield* knownEnemy(state, number), false);
}
