import { notFound, objection, refuse, violation, type Message, type Viewer } from '@debrief/game';
import { isShared, warlordSeat, type Campaign, type Seat } from '../campaign/campaign';
import type { Play, Rule } from '../campaign/play';
import { whileLive } from '../campaign/tasks';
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

/** A member who was removed from the squad holds no seat any more. */
export function holderOf({ removed }: Pick<Viewer, 'removed'>, seat: Seat | undefined): string | null {
  return seat?.member && !removed?.includes(seat.member) ? seat.member : null;
}

/** For what shows or uses a secret. No override passes it, and it comes before anything that the secret decides. */
export function* holding({ state, member }: Play, number: number, rule: string): Rule<Seat> {
  const seat = yield* knownSeat(state, number);
  if (seat.member !== member)
    yield* refuse(violation(rule, say('ma.refusal.not-your-secret', { seat: seatName(state, number) })));
  return seat;
}

/** For an open choice. Anyone may make it for a seat that nobody holds. */
export function* deciding(game: Play, number: number, rule: string): Rule {
  const { state, member } = game;
  const holder = holderOf(game, state.seats[number - 1]);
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
