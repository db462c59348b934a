import { notFound, objection, refuse, violation, type Message } from '@debrief/game';
import { isDigital, isShared, warlordSeat, type Campaign, type Seat } from '../campaign/campaign';
import type { Play, Rule } from '../campaign/play';
import { missionInPlay, whileLive } from '../campaign/tasks';
import { characterName, type Character } from '../characters/characters';
import { say } from '../locales/say';

export function withSeat(state: Campaign, number: number, change: (seat: Seat) => Partial<Seat>): Campaign {
  return { ...state, seats: state.seats.map((seat) => (seat.number === number ? { ...seat, ...change(seat) } : seat)) };
}

export function seatName(state: Campaign, number: number): Message {
  const character = state.seats[number - 1]?.character;
  if (character) return characterName(character);
  return number === warlordSeat(state) ? say('ma.name.warlord') : say('ma.name.seat', { seat: number });
}

export function* knownSeat(state: Campaign, number: number): Rule<Seat> {
  return state.seats[number - 1] ?? (yield* refuse(notFound(say('ma.refusal.no-such-seat', { seat: number }))));
}

/** For what shows or uses a secret. No override passes it, and it comes before anything that the secret decides. */
export function* holding({ state, member }: Play, number: number, rule: string): Rule<Seat> {
  const seat = yield* knownSeat(state, number);
  if (seat.member !== member)
    yield* refuse(violation(rule, say('ma.refusal.not-your-secret', { seat: seatName(state, number) })));
  return seat;
}

/** For an open choice. Anyone may make it for a seat that nobody holds. */
export function* deciding({ state, member }: Play, number: number, rule: string): Rule {
  const holder = state.seats[number - 1]?.member;
  if (holder && holder !== member)
    yield objection(rule, say('ma.refusal.not-your-choice', { seat: seatName(state, number) }));
}

/** ma.turn: the current player settles ties and choices. ma.warlord.not-a-character: the Warlord does not. */
export function* asCurrentPlayer(game: Play): Rule {
  const { state, member } = game;
  const { seat } = yield* whileLive(state);
  const byWarlord = state.seats.some((each) => each.number === warlordSeat(state) && each.member === member);
  yield* deciding(game, seat, byWarlord ? 'ma.warlord.not-a-character' : 'ma.turn');
}

/** ma.ability: for shared characters it is the current player who decides. */
export function seatOf(state: Campaign, character: Character): number {
  const own = isShared(state) ? undefined : state.seats.find((seat) => seat.character === character);
  return own?.number ?? state.turn?.seat ?? 1;
}

/** A seat changes hands only while it has no secret. */
function* unsealed(state: Campaign, seat: Seat): Rule {
  const dealing = !!state.turn && (isDigital(state, 'skills') || isDigital(state, 'planning'));
  if (seat.motivation !== null || seat.hand.length || dealing) {
    yield* refuse(
      violation('ma.advanced.motivation', say('ma.refusal.seat-has-secrets', { seat: seatName(state, seat.number) })),
    );
  }
}

export function* takeSeats({ state, member }: Play, numbers: readonly number[]): Rule {
  yield* missionInPlay(state);
  if (!numbers.length) yield* refuse(notFound(say('ma.refusal.no-such-seat', { seat: 0 })));
  for (const number of numbers) {
    const seat = yield* knownSeat(state, number);
    yield* unsealed(state, seat);
    if (seat.member && seat.member !== member)
      yield objection('ma.turn', say('ma.refusal.seat-taken', { seat: seatName(state, number) }));
  }
  for (const seat of new Set(numbers)) yield { type: 'SeatTaken', seat, member };
}

export function* leaveSeat(game: Play, number: number): Rule {
  yield* missionInPlay(game.state);
  yield* unsealed(game.state, yield* holding(game, number, 'ma.turn'));
  yield { type: 'SeatTaken', seat: number, member: null };
}
