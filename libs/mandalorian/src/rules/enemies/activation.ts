import { invalid, objection, refuse, violation, type Optional } from '@debrief/game';
import { say } from '../../locales/say';
import type { EnemyClass } from '../../model/box';
import type { Character } from '../../model/characters';
import { enemyName } from '../../model/names';
import type { Activation, Campaign, Enemy, SlotId, Task } from '../../model/state';
import { enemyRef, hasAbility } from '../../state/enemies';
import { activeFigures, weakestCharacters } from '../../state/figures';
import { warlordSeat } from '../../state/mission';
import { lowestSlots } from '../../state/slots';
import { activeFigure } from '../characters/active-figure';
import type { Play, Rule } from '../rule';
import { requireCurrentPlayer, requireDecider } from '../seats/seats';
import { addTasks, pendingTask, requireFreeToLog, taskDone } from '../tasks';
import { knownSlot } from '../turn/slots';
import { knownEnemy } from './enemies';

/** What an event card says: all enemies of a class, or one enemy, move or attack. */
interface Activate extends Optional<{ class: EnemyClass; enemy: number }> {
  readonly does: Activation;
}

/** ma.enemies: an enemy acts only when an event says so, or the Warlord. ma.two-classes: once for each card at most. */
export function* activate(game: Play, { does, class: kind, enemy: number }: Activate): Rule {
  const { state } = game;
  const { step, seat } = yield* requireFreeToLog(state);
  if (step === 'warlord') yield* requireDecider(game, seat, 'ma.warlord.turn');
  else if (state.tasks[0]?.kind !== 'event' && state.tasks[0]?.kind !== 'crisis')
    yield objection('ma.enemies', say('ma.refusal.no-event'));
  else if (state.tasks[0].kind === 'crisis' && warlordSeat(state) !== null)
    yield* requireDecider(game, warlordSeat(state) ?? seat, 'ma.warlord.crises');
  else yield* requireCurrentPlayer(game);

  const already = state.unfolding?.[does === 'move' ? 'moved' : 'attacked'] ?? [];
  const called =
    number == null
      ? state.enemies.filter(({ threat }) => kind && threat.classes.includes(kind))
      : [yield* knownEnemy(state, number)];
  const fresh = called.filter((enemy) => !already.includes(enemy.number));
  const [first] = called;
  if (!first) return yield* refuse(invalid(say('ma.refusal.no-such-class')));
  if (!fresh.length) yield objection('ma.two-classes', say('ma.refusal.once-a-card', { name: enemyName(first), does }));
  const task = ({ number: enemy }: Enemy): Task =>
    does === 'move' ? { kind: 'enemy-move', enemy } : { kind: 'enemy-attack', enemy, hit: [] };
  yield addTasks(...(fresh.length ? fresh : called).map(task));
}

/** ma.disrupted: it loses a token instead. ma.barrage: one token cancels the whole attack. */
export function* loseDisruptToken(enemy: Enemy, instead: Activation): Rule {
  yield { type: 'EnemyStalled', ...enemyRef(enemy), instead };
  yield taskDone;
}

/** ma.warlord.gideon: the Warlord moves him. Hunter and Sabotage belong to the event step. */
export function* enemyMoves(state: Campaign, enemy: Enemy): Rule {
  const inEventStep = state.turn?.step === 'event';
  yield taskDone;
  if (enemy.threat.role === 'gideon' && warlordSeat(state) !== null)
    return yield addTasks({ kind: 'gideon', enemy: enemy.number });
  const hunts = inEventStep && hasAbility(enemy, 'hunter');
  const how = hunts ? 'hunting' : state.turn?.step === 'warlord' ? 'warlord' : 'nearest';
  yield {
    type: 'EnemyMoved',
    ...enemyRef(enemy),
    how,
    prey: hunts ? weakestCharacters(state) : [],
    ...(hasAbility(enemy, 'fast') && { fast: true }),
  };
  yield* afterMoving(state, enemy);
}

export function* afterMoving(state: Campaign, enemy: Enemy): Rule {
  if (state.turn?.step === 'event' && hasAbility(enemy, 'sabotage'))
    yield addTasks({ kind: 'sabotage', enemy: enemy.number });
}

/** ma.enemies: it disrupts the lowest slot. Without a slot, the enemy turned out not to move. */
export function* sabotage(game: Play, { slot: id }: Optional<{ slot: SlotId }>): Rule {
  const { state } = game;
  yield* pendingTask(state, 'sabotage');
  yield* requireCurrentPlayer(game);
  const slot = id ? yield* knownSlot(state, id) : null;
  if (slot && !lowestSlots(state).includes(slot)) yield objection('ma.enemies', say('ma.refusal.not-lowest'));
  yield slot ? { type: 'SlotDisrupted', slot: slot.id, count: slot.disrupt + 1 } : { type: 'ActionWaived' };
  yield taskDone;
}

/** The characters in range, the nearest first; for a Barrage, in the order that they are hit. With `more`, others follow. */
interface Range extends Optional<{ more: boolean }> {
  readonly characters: readonly Character[];
}

/** Players say who is in range. ma.barrage hits them all, ma.hunter the weakest if it can, and any other the nearest. */
export function* declareRange(game: Play, { characters, more }: Range): Rule {
  const { state } = game;
  const task = yield* pendingTask(state, 'enemy-attack');
  const enemy = yield* knownEnemy(state, task.enemy);
  yield* requireCurrentPlayer(game);
  for (const character of characters) yield* activeFigure(state, character);
  const aimed = [...task.hit, ...characters];
  if (new Set(aimed).size < aimed.length) yield* refuse(violation('ma.barrage', say('ma.refusal.hit-twice')));

  const barrage = hasAbility(enemy, 'barrage');
  const prey = hasAbility(enemy, 'hunter')
    ? characters.find((character) => weakestCharacters(state).includes(character))
    : undefined;
  const targets = barrage ? characters : prey ? [prey] : characters.slice(0, 1);
  const why = barrage ? 'barrage' : prey ? 'weakest' : hasAbility(enemy, 'hunter') ? 'weakest-out-of-range' : 'nearest';
  const hits = targets.map((character): Task => ({ kind: 'hit', character, amount: 1, attacker: enemy.number }));
  const goesOn =
    barrage && more && targets.length > 0 && activeFigures(state).some(({ character }) => !aimed.includes(character));
  yield targets.length || !task.hit.length
    ? { type: 'EnemyAttacked', ...enemyRef(enemy), targets, why }
    : { type: 'ActionWaived' };
  yield taskDone;
  yield addTasks(...hits, ...(goesOn ? [{ ...task, hit: aimed }] : []));
}
