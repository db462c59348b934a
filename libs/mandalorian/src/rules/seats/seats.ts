import { newestId, notFound, objection, refuse, violation } from '@debrief/game';
import { say } from '../../locales/say';
import type { Campaign, Seat } from '../../model/state';
import { warlordSeat } from '../../state/mission';
import { holderOf, holdsCards, isOwnSeat, seatName, seesCards } from '../../state/seats';
import type { Play, Rule } from '../rule';
import { liveTurn } from '../tasks';

export function* knownSeat(state: Campaign, number: number): Rule<Seat> {
  return state.seats[number - 1] ?? (yield* refuse(notFound(say('ma.refusal.no-such-seat', { seat: number }))));
}

/** For what shows or uses a secret. No override passes it, and it comes before anything that the secret decides. */
export function* requireHolder(game: Play, number: number, rule: string): Rule<Seat> {
  const seat = yield* requireOwnSeat(game, number, rule);
  if (!seesCards(game, seat) && holdsCards(game.state, seat))
    yield* refuse(violation(rule, say('ma.refusal.hidden-here', { seat: seatName(game.state, number) })));
  return seat;
}

export function* requireOwnSeat(game: Play, number: number, rule: string): Rule<Seat> {
  const seat = yield* knownSeat(game.state, number);
  if (!isOwnSeat(game, seat))
    yield* refuse(violation(rule, say('ma.refusal.not-your-secret', { seat: seatName(game.state, number) })));
  return seat;
}

/** Comes before a deal. A seat with no cards passes to its player's newest id, which all their devices can see. */
export function* renewSeats(game: Play): Rule {
  for (const seat of game.state.seats) {
    const member = seat.member && newestId(game, seat.member);
    if (member !== seat.member && !holdsCards(game.state, seat))
      yield { type: 'SeatTaken', seat: seat.number, member, samePlayer: true };
  }
}

/** For an open choice. Anyone may make it for a seat that nobody holds. */
export function* requireDecider(game: Play, number: number, rule: string): Rule {
  const { state } = game;
  const seat = state.seats[number - 1];
  if (holderOf(game, seat) && !isOwnSeat(game, seat))
    yield objection(rule, say('ma.refusal.not-your-choice', { seat: seatName(state, number) }));
}

/** ma.turn: the current player settles ties and choices. ma.warlord.not-a-character: the Warlord does not. */
export function* requireCurrentPlayer(game: Play): Rule {
  const { state } = game;
  const { seat } = yield* liveTurn(state);
  const byWarlord = state.seats.some((each) => each.number === warlordSeat(state) && isOwnSeat(game, each));
  yield* requireDecider(game, seat, byWarlord ? 'ma.warlord.not-a-character' : 'ma.turn');
}
