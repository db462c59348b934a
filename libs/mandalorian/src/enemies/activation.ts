import { invalid, objection, refuse, violation, type Optional } from '@debrief/game';
import type { EnemyClass } from '../box/box';
import { warlordSeat, type Campaign, type Enemy, type SlotId, type Task } from '../campaign/campaign';
import type { Play, Rule } from '../campaign/play';
import { done, freeToReport, next, pending } from '../campaign/tasks';
import type { Character } from '../characters/characters';
import { activeFigure, activeFigures, healthLeft } from '../characters/figures';
import { say } from '../locales/say';
import { asCurrentPlayer, deciding } from '../seats/seats';
import { knownSlot, lowestSlots } from '../turn/slots';
import { enemyName, has, knownEnemy, named } from './enemies';

/** What an event card says: all enemies of a class, or one enemy, move or attack. */
export interface Activate extends Optional<{ class: EnemyClass; enemy: number }> {
  readonly does: 'move' | 'attack';
}

/** The characters in range, the nearest first; for a Barrage, in the order that they are hit. With `more`, others follow. */
export interface Range extends Optional<{ more: boolean }> {
  readonly characters: readonly Character[];
}

/** ma.enemies: an enemy acts only when an event says so, or the Warlord. ma.two-classes: once for each card at most. */
export function* activate(game: Play, { does, class: kind, enemy: number }: Activate): Rule {
  const { state } = game;
  const { step, seat } = yield* freeToReport(state);
  if (step === 'warlord') yield* deciding(game, seat, 'ma.warlord.turn');
  else if (state.tasks[0]?.kind !== 'event' && state.tasks[0]?.kind !== 'crisis')
    yield objection('ma.enemies', say('ma.refusal.no-event'));
  else if (state.tasks[0].kind === 'crisis' && warlordSeat(state) !== null)
    yield* deciding(game, warlordSeat(state) ?? seat, 'ma.warlord.crises');
  else yield* asCurrentPlayer(game);

  const already = state.unfolding?.[does === 'move' ? 'moved' : 'attacked'] ?? [];
  const called =
    number == null
      ? state.enemies.filter(({ threat }) => kind && threat.classes.includes(kind))
      : [yield* knownEnemy(state, number)];
  const fresh = called.filter((enemy) => !already.includes(enemy.number));
  const [first] = called;
  if (!first) return yield* refuse(invalid(say('ma.refusal.no-such-class')));
  if (!fresh.length)
    yield objection('ma.two-classes', say('ma.refusal.once-a-card', { name: enemyName(named(first)), does }));
  const task = ({ number: enemy }: Enemy): Task =>
    does === 'move' ? { kind: 'enemy-move', enemy } : { kind: 'enemy-attack', enemy, hit: [] };
  yield next(...(fresh.length ? fresh : called).map(task));
}

/** ma.disrupted: it loses a token instead. ma.barrage: one token cancels the whole attack. */
export function* stall(enemy: Enemy, instead: 'move' | 'attack'): Rule {
  yield { type: 'EnemyStalled', ...named(enemy), instead };
  yield done;
}

/** ma.hunter: those with the least health left. Several are a tie, for the current player. */
export function weakest(state: Campaign): Character[] {
  const least = Math.min(...activeFigures(state).map((figure) => healthLeft(state, figure)));
  return activeFigures(state).flatMap((figure) => (healthLeft(state, figure) === least ? figure.character : []));
}

/** ma.warlord.gideon: the Warlord moves him. Hunter and Sabotage belong to the event step. */
export function* enemyMoves(state: Campaign, enemy: Enemy): Rule {
  const inEventStep = state.turn?.step === 'event';
  yield done;
  if (enemy.threat.role === 'gideon' && warlordSeat(state) !== null)
    return yield next({ kind: 'gideon', enemy: enemy.number });
  const hunts = inEventStep && has(enemy, 'hunter');
  const how = hunts ? 'hunting' : state.turn?.step === 'warlord' ? 'warlord' : 'nearest';
  yield { type: 'EnemyMoved', ...named(enemy), how, prey: hunts ? weakest(state) : [] };
  yield* afterMoving(state, enemy);
}

export function* afterMoving(state: Campaign, enemy: Enemy): Rule {
  if (state.turn?.step === 'event' && has(enemy, 'sabotage')) yield next({ kind: 'sabotage', enemy: enemy.number });
}

/** ma.enemies: it disrupts the lowest slot. Without a slot, the enemy turned out not to move. */
export function* sabotage(game: Play, { slot: id }: Optional<{ slot: SlotId }>): Rule {
  const { state } = game;
  yield* pending(state, 'sabotage');
  yield* asCurrentPlayer(game);
  const slot = id ? yield* knownSlot(state, id) : null;
  if (slot && !lowestSlots(state).includes(slot)) yield objection('ma.enemies', say('ma.refusal.not-lowest'));
  yield slot ? { type: 'SlotDisrupted', slot: slot.id, count: slot.disrupt + 1 } : { type: 'ActionWaived' };
  yield done;
}

/** Players say who is in range. ma.barrage hits them all, ma.hunter the weakest if it can, and any other the nearest. */
export function* declareRange(game: Play, { characters, more }: Range): Rule {
  const { state } = game;
  const task = yield* pending(state, 'enemy-attack');
  const enemy = yield* knownEnemy(state, task.enemy);
  yield* asCurrentPlayer(game);
  for (const character of characters) yield* activeFigure(state, character);
  const aimed = [...task.hit, ...characters];
  if (new Set(aimed).size < aimed.length) yield* refuse(violation('ma.barrage', say('ma.refusal.hit-twice')));

  const barrage = has(enemy, 'barrage');
  const prey = has(enemy, 'hunter') ? characters.find((character) => weakest(state).includes(character)) : undefined;
  const targets = barrage ? characters : prey ? [prey] : characters.slice(0, 1);
  const why = barrage ? 'barrage' : prey ? 'weakest' : has(enemy, 'hunter') ? 'weakest-out-of-range' : 'nearest';
  const hits = targets.map((character): Task => ({ kind: 'hit', character, amount: 1, attacker: enemy.number }));
  const goesOn =
    barrage && more && targets.length > 0 && activeFigures(state).some(({ character }) => !aimed.includes(character));
  yield targets.length || !task.hit.length
    ? { type: 'EnemyAttacked', ...named(enemy), targets, why }
    : { type: 'ActionWaived' };
  yield done;
  yield next(...hits, ...(goesOn ? [{ ...task, hit: aimed }] : []));
}
