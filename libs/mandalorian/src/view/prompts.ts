import { without, type Message } from '@debrief/game';
import { say } from '../locales/say';
import { classes, STRONGEST, type PlanningCard } from '../model/box';
import { characterName, type Character } from '../model/characters';
import { planningCardsIn } from '../model/contents';
import { enemyName, planningName, slotName } from '../model/names';
import { motivations, type Campaign, type Seat, type Task, type TaskOf, type Turn } from '../model/state';
import { reactions } from '../rules/characters/damage';
import { CARDS_A_TURN, regularCardsPlayed } from '../rules/turn/play-card';
import { enemyOf, hasAbility } from '../state/enemies';
import { activeFigures, weakestCharacters } from '../state/figures';
import { isDigital, isShared, warlordSeat } from '../state/mission';
import { seatName } from '../state/seats';
import { ownerOf, skillCardName } from '../state/skill-cards';
import { lowestSlots } from '../state/slots';
import { howMuchDamage, MOST_DAMAGE, numberPrompt, offer, type Offers } from './offer';

const CRISIS_OPTIONS = 4;

const tableCards = Object.entries({
  plain: { strength: 1, tactical: false },
  bonus: { strength: 1, tactical: false, bonus: true },
  tactical: { tactical: true },
});

/** The answers to what a live mission is waiting for. `own` is the current seat, if the viewer holds it. */
export function* prompts(state: Campaign, turn: Turn, own: Seat | undefined): Offers {
  const [task] = state.tasks;
  if (task) return yield* answers(state, task, own);
  if (turn.step === 'warlord') {
    yield* warlordOffers(state);
    return yield offer('proceed', { proceed: true }, say('ma.option.end-turn'));
  }
  const additional = regularCardsPlayed(turn) >= CARDS_A_TURN;
  if (!additional) yield* cardOffers(state, turn, own, false);
  if (additional || (isDigital(state, 'skills') && !state.seats[turn.seat - 1]?.hand.length)) {
    yield offer('proceed', { proceed: true }, say('ma.option.end-turn'));
  }
}

/** A menu for each slot, or with a digital hand for each card. */
export function* cardOffers(state: Campaign, turn: Turn, own: Seat | undefined, additional: boolean): Offers {
  const shared = isShared(state) ? state.figures.map(({ character }) => character) : [null];
  // The deck keeps the cards of a character who is out of action, but a Child's card would be wasted on it.
  const able = isShared(state) ? activeFigures(state).map(({ character }) => character) : [null];
  const extra = additional ? { additional } : {};
  const prefix = additional ? 'additional' : 'card';
  const label = (what: Message): Message => (additional ? say('ma.option.additional', { what }) : what);

  if (isDigital(state, 'skills')) {
    for (const [place, card] of (own?.hand ?? []).entries()) {
      const menu = { menu: `${prefix}-${place + 1}`, menuLabel: label(skillCardName(state, card)), secret: turn.seat };
      for (const { id: slot } of state.slots) {
        for (const character of ownerOf(card) === 'child' ? able : [null]) {
          const { who, name } = playedBy(character);
          const text = say('ma.option.on-slot', { slot: slotName(slot), who, name });
          yield offer(menu, { playCard: { slot, card, character, ...extra } }, text);
        }
      }
    }
    return;
  }
  const ask = numberPrompt('strength', 'strength', 1, STRONGEST);
  const childCards = state.seats[turn.seat - 1]?.childCards ? [false, true] : [false];
  for (const { id: slot } of state.slots) {
    const menu = { menu: `${prefix}-${slot}`, menuLabel: label(slotName(slot)) };
    for (const [kind, card] of tableCards) {
      for (const child of childCards) {
        for (const character of child ? able : shared) {
          const { who, name } = playedBy(character);
          const text = say('ma.option.table-card', { who, name, kind, child: String(child) });
          const action = { playCard: { slot, ...card, child, character, ...extra } };
          yield offer(menu, action, text, card.tactical ? null : ask);
        }
      }
    }
  }
}

function playedBy(shared: Character | null): { who: string; name: Message | string } {
  return shared ? { who: 'shared', name: characterName(shared) } : { who: 'own', name: '' };
}

function* warlordOffers(state: Campaign): Offers {
  for (const enemy of state.enemies) {
    const name = enemyName(enemy);
    yield offer('mobilize', { mobilize: { enemy: enemy.number } }, name);
    if (enemy.threat.role === 'gideon')
      yield offer(
        'mobilize',
        { mobilize: { enemy: enemy.number, takesChild: true } },
        say('ma.option.takes-child', { name }),
      );
    yield offer('order-attack', { activate: { does: 'attack', enemy: enemy.number } }, name);
  }
}

function* answers(state: Campaign, task: Task, own: Seat | undefined): Offers {
  switch (task.kind) {
    case 'act':
      for (const enemy of state.enemies) {
        const action =
          task.slot === 'attack'
            ? { damageEnemy: { enemy: enemy.number } }
            : { moveEnemy: { enemy: enemy.number, byIntel: true } };
        yield offer('answer', action, say(`ma.option.${task.slot}`, { name: enemyName(enemy), count: task.strength }));
      }
      return yield offer('proceed', { waiveAction: true }, say('ma.option.no-enemy'));
    case 'plan':
      return yield* planAnswers(state, own);
    case 'crisis':
      if (warlordSeat(state) === null) {
        yield* activations(state);
        return yield offer('proceed', { resolveCrisis: {} }, say('ma.option.crisis-done'));
      }
      yield* warlordOffers(state);
      return yield offer(
        'answer',
        { resolveCrisis: { option: 1 } },
        say('ma.option.crisis-done'),
        numberPrompt('option', 'option', 1, CRISIS_OPTIONS),
      );
    case 'event':
      return yield* eventAnswers(state);
    case 'draw':
      yield offer('answer', { drawCards: { child: true } }, say('ma.option.draw-child'));
      return yield offer('answer', { drawCards: { child: false } }, say('ma.option.draw-own'));
    case 'sabotage':
      for (const { id: slot } of lowestSlots(state))
        yield offer('answer', { sabotage: { slot } }, say('ma.option.sabotage', { slot: slotName(slot) }));
      return yield offer('answer', { sabotage: {} }, say('ma.option.stayed'));
    case 'gideon':
      yield offer('answer', { moveGideon: {} }, say('ma.option.gideon-moved'));
      return yield offer('answer', { moveGideon: { takesChild: true } }, say('ma.option.gideon-child'));
    case 'enemy-attack':
      return yield* rangeAnswers(state, task);
    case 'hit':
      return yield* hitAnswers(state, task);
    case 'strike':
      yield offer('answer', { tellDiscard: { defend: true } }, say('ma.option.was-defend'));
      return yield offer('answer', { tellDiscard: { defend: false } }, say('ma.option.not-defend'));
    case 'show':
      return yield* showOffers(state, task.seat);
    case 'ability':
      return yield* abilityAnswers(state);
    case 'parting-blow':
      for (const { character } of activeFigures(state))
        yield offer('answer', { partingBlow: { character } }, characterName(character));
      return yield offer('answer', { partingBlow: {} }, say('ma.option.nobody-there'));
    case 'enemy-move':
      return;
  }
}

export function* showOffers(state: Campaign, seat: number, mission?: number): Offers {
  const params = { seat: seatName(state, seat) };
  const known = state.seats[seat - 1]?.motivation;
  // A certificate holds no hidden card, so the action that shows one after the next set-up has to name it.
  const shows = mission ? { seat, mission, card: known } : { seat };
  if (known) return yield offer('answer', { showMotivation: shows }, say('ma.option.show', params));
  for (const card of motivations) {
    const label = say('ma.option.shows', { ...params, card: say(`ma.motivation.${card}`) });
    yield offer('answer', { showMotivation: { ...shows, card } }, label);
  }
}

function* abilityAnswers(state: Campaign): Offers {
  for (const enemy of state.enemies)
    yield offer('hit', { damageEnemy: { enemy: enemy.number, amount: 1 } }, enemyName(enemy), howMuchDamage);
  for (const { character } of activeFigures(state))
    yield offer('hit', { harm: { character, amount: 1 } }, characterName(character), howMuchDamage);
  yield offer('proceed', { resolveAbility: true }, say('ma.option.ability-done'));
}

function* planAnswers(state: Campaign, own: Seat | undefined): Offers {
  const keeping = (keep: PlanningCard | null): Message =>
    keep ? say('ma.option.keep', { card: planningName(keep) }) : say('ma.option.keep-none');
  if (!isDigital(state, 'planning')) {
    for (const keep of [...planningCardsIn(state.box).filter((card) => card !== 'bad-luck'), null])
      yield offer('answer', { plan: { keep } }, keeping(keep));
    return;
  }
  const { drawn } = state.planning;
  for (const keep of own ? [...new Set(drawn), null] : []) {
    const menu = { menu: `keep-${keep ?? 'none'}`, menuLabel: keeping(keep), secret: own?.number };
    for (const putBack of [null, ...new Set(keep ? without(drawn, keep) : drawn)]) {
      const label = putBack
        ? say('ma.option.put-back', { card: planningName(putBack) })
        : say('ma.option.discard-rest');
      yield offer(menu, { plan: { keep, putBack } }, label);
    }
  }
}

function* eventAnswers(state: Campaign): Offers {
  for (const { character } of activeFigures(state))
    yield offer('you', { chooseYou: character }, characterName(character));
  yield* activations(state);
  yield offer('proceed', { resolveEvent: true }, say('ma.option.event-done'));
}

function* activations(state: Campaign): Offers {
  for (const does of ['move', 'attack'] as const) {
    for (const kind of classes)
      yield offer(`enemies-${does}`, { activate: { does, class: kind } }, say(`ma.class.${kind}`));
    for (const enemy of state.enemies)
      yield offer(
        `enemies-${does}`,
        { activate: { does, enemy: enemy.number } },
        say('ma.option.only', { name: enemyName(enemy) }),
      );
  }
}

function* rangeAnswers(state: Campaign, task: TaskOf<'enemy-attack'>): Offers {
  const enemy = enemyOf(state, task.enemy);
  const barrage = !!enemy && hasAbility(enemy, 'barrage');
  const prey = enemy && hasAbility(enemy, 'hunter') && !barrage ? weakestCharacters(state) : [];
  const targets = activeFigures(state).map(({ character }) => character);
  for (const character of [...prey, ...without(targets, ...prey, ...task.hit)]) {
    const how = barrage || prey.includes(character) ? 'range' : 'nearest';
    const label = say('ma.option.target', { name: characterName(character), how });
    yield offer('answer', { declareRange: { characters: [character], more: barrage } }, label);
  }
  const nobody = say(task.hit.length ? 'ma.option.nobody-else' : 'ma.option.nobody');
  yield offer('answer', { declareRange: { characters: [] } }, nobody);
}

function* hitAnswers(state: Campaign, task: TaskOf<'hit'>): Offers {
  const may = reactions(state, task);
  const ask = numberPrompt('retaliate', 'retaliation', 1, MOST_DAMAGE);
  yield offer('answer', { react: {} }, say('ma.option.take', { count: task.amount }));
  if (may.defend) yield offer('answer', { react: { defend: true } }, planningName('defend'));
  if (may.retaliate) yield offer('answer', { react: { retaliate: 1 } }, planningName('retaliate'), ask);
  if (may.defend && may.retaliate)
    yield offer('answer', { react: { defend: true, retaliate: 1 } }, say('ma.option.both'), ask);
}
