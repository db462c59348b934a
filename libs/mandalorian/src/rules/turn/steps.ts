import { objection, refuse, violation, type Optional } from '@debrief/game';
import { say } from '../../locales/say';
import { EVENT_CARDS } from '../../model/box';
import type { Character } from '../../model/characters';
import type { Event } from '../../model/events';
import type { Campaign, Seat, TaskOf, Turn } from '../../model/state';
import { figureOf } from '../../state/figures';
import { isDigital, isShared, mayBeginLiveLog, warlordSeat } from '../../state/mission';
import { EVENT_AT, slotTotal } from '../../state/slots';
import { adoptBox } from '../box/adopt';
import { activeFigure } from '../characters/active-figure';
import type { Play, Rule } from '../rule';
import { draw } from '../seats/draw';
import { dealMotivations, mustDeal, requireAllSeated } from '../seats/motivations';
import { requireCurrentPlayer, requireDecider } from '../seats/seats';
import { addTasks, liveTurn, pendingTask, requireMission, requireNoTask, taskDone } from '../tasks';
import { CARDS_A_TURN, regularCardsPlayed } from './play-card';
import { mayDrawFromChild, refill } from './skill-decks';

export function* beginLiveLog(game: Play): Rule {
  const { state } = game;
  const mission = yield* requireMission(state);
  if (!mayBeginLiveLog(state)) yield* refuse(violation('ma.turn', say('ma.refusal.live-once')));
  const deals = mustDeal(state, mission);
  if (deals || isDigital(state, 'skills') || isDigital(state, 'planning')) yield* requireAllSeated(game);

  yield* adoptBox(game);
  yield { type: 'LiveLogBegan', mission: state.missions.length };
  if (deals) yield* dealMotivations(game);
  for (const seat of isDigital(state, 'skills') ? state.seats : []) {
    if (seat.number !== warlordSeat(state)) yield* refill(game, seat, false);
  }
  yield* beginTurn(game.state, 0, 0);
}

export function* dropLiveLog({ state }: Play): Rule {
  yield* liveTurn(state);
  yield { type: 'LiveLogDropped', mission: state.missions.length };
}

/** ma.out-of-action: its turns are skipped, as are a defeated traitor's. */
function takesTurns(state: Campaign, { character }: Seat): boolean {
  return character === null || figureOf(state, character)?.condition === 'active';
}

/** ma.warlord.turn: in seat order, with none of the three steps. */
function* beginTurn(state: Campaign, afterTurn: number, afterSeat: number): Rule {
  const order = [...state.seats.slice(afterSeat), ...state.seats.slice(0, afterSeat)];
  const seat = order.find((each) => takesTurns(state, each))?.number ?? 1;
  yield { type: 'TurnBegan', turn: afterTurn + 1, seat, step: seat === warlordSeat(state) ? 'warlord' : 'action' };
}

/** Ends the action step, or the Warlord's turn. All that follows comes by itself. */
export function* proceed(game: Play): Rule {
  const { state } = game;
  const turn = yield* requireNoTask(state);
  if (turn.step === 'warlord') {
    yield* requireDecider(game, turn.seat, 'ma.warlord.turn');
    return yield* beginTurn(state, turn.number, turn.seat);
  }
  yield* requireCurrentPlayer(game);
  const emptyHanded = isDigital(state, 'skills') && !state.seats[turn.seat - 1]?.hand.length;
  if (regularCardsPlayed(turn) < CARDS_A_TURN && !emptyHanded)
    yield objection('ma.actions', say('ma.refusal.two-cards'));
  yield { type: 'StepBegan', step: 'event' };
}

/** ma.turn, with no task pending: what comes next without anyone's saying so, if anything. */
export function nextStep(game: Play, turn: Turn): Rule | Event[] | undefined {
  const { state } = game;
  const seat = state.seats[turn.seat - 1];
  if (!seat || turn.step === 'warlord' || (turn.step === 'action' && takesTurns(state, seat))) return undefined;
  if (turn.step === 'draw') return beginTurn(state, turn.number, turn.seat);
  return turn.step === 'action' ? [{ type: 'StepBegan', step: 'event' }] : resolveSlots(game, seat);
}

/** ma.slots: left to right, 5 is an event, and 6 or more a crisis first. Then comes the draw step. */
function* resolveSlots(game: Play, seat: Seat): Rule {
  const { state } = game;
  const full = state.slots.find((slot) => slotTotal(slot) >= EVENT_AT);
  if (full) {
    const event = { kind: 'event', slot: full.id } as const;
    return yield slotTotal(full) > EVENT_AT ? addTasks({ kind: 'crisis', slot: full.id }, event) : addTasks(event);
  }
  yield { type: 'StepBegan', step: 'draw' };
  if (!takesTurns(state, seat)) return;
  if (mayDrawFromChild(state, seat)) yield addTasks({ kind: 'draw' });
  else yield* refill(game, seat, false);
}

/** ma.warlord.crises: the Warlord picks the option, and may pick the same one each time. */
export function* resolveCrisis(game: Play, { option }: Optional<{ option: number }>): Rule {
  const warlord = warlordSeat(game.state);
  yield* pendingTask(game.state, 'crisis');
  yield* warlord === null ? requireCurrentPlayer(game) : requireDecider(game, warlord, 'ma.warlord.crises');
  yield { type: 'CrisisResolved', option: option ?? null };
  yield taskDone;
}

function eventDeck({ eventDiscard }: Campaign): number[] {
  return Array.from({ length: EVENT_CARDS }, (_, index) => index + 1).filter((card) => !eventDiscard.includes(card));
}

/** ma.child-deck.play: with shared characters, a Child card first in the slot leaves it to the player who is meant. */
export function* beginEvent(game: Play, { slot }: TaskOf<'event'>): Rule {
  const { state } = game;
  const first = state.slots.find(({ id }) => id === slot)?.cards[0];
  const you = !first || (first.child && isShared(state)) ? null : first.character;
  let card: number | undefined;
  if (isDigital(state, 'events')) {
    if (!eventDeck(state).length) yield { type: 'EventDeckShuffled' };
    card = yield* draw(game, 'events', eventDeck(game.state));
  }
  yield { type: 'EventBegan', slot, card: card ?? null, you };
}

export function* chooseYou(game: Play, character: Character): Rule {
  const { state } = game;
  const { slot } = yield* pendingTask(state, 'event');
  const first = state.slots.find(({ id }) => id === slot)?.cards[0];
  if (!first?.child || state.unfolding?.you)
    yield* refuse(violation('ma.child-deck.play', say('ma.refusal.you-is-known')));
  yield* activeFigure(state, character);
  yield* requireCurrentPlayer(game);
  yield { type: 'YouChosen', character };
}

export function* resolveEvent(game: Play): Rule {
  const { slot } = yield* pendingTask(game.state, 'event');
  yield* requireCurrentPlayer(game);
  yield { type: 'EventResolved', slot };
  yield taskDone;
}
