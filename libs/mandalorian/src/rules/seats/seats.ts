import { notFound, objection, refuse, violation } from '@debrief/game';
import { say } from '../../locales/say';
import type { Campaign, Seat } from '../../model/state';
import { warlordSeat } from '../../state/mission';
import { holderOf, seatName } from '../../state/seats';
import type { Play, Rule } from '../rule';
import { liveTurn } from '../tasks';

export function* knownSeat(state: Campaign, number: number): Rule<Seat> {
  return state.seats[number - 1] ?? (yield* refuse(notFound(say('ma.refusal.no-such-seat', { seat: number }))));
}

/** For what shows or uses a secret. No override passes it, and it comes before anything that the secret decides. */
export function* requireHolder({ state, member }: Play, number: number, rule: string): Rule<Seat> {
  const seat = yield* knownSeat(state, number);
  if (seat.member !== member)
    yield* refuse(violation(rule, say('ma.refusal.not-your-secret', { seat: seatName(state, number) })));
  return seat;
}

/** For an open choice. Anyone may make it for a seat that nobody holds. */
export function* requireDecider(game: Play, number: number, rule: string): Rule {
  const { state, member } = game;
  const holder = holderOf(game, state.seats[number - 1]);
  if (holder && holder !== member)
    yield objection(rule, say('ma.refusal.not-your-choice', { seat: seatName(state, number) }));
}

/** ma.turn: the current player settles ties and choices. ma.warlord.not-a-character: the Warlord does not. */
export function* requireCurrentPlayer(game: Play): Rule {
  const { state, member } = game;
  const { seat } = yield* liveTurn(state);
  const byWarlord = state.seats.some((each) => each.number === warlordSeat(state) && each.member === member);
  yield* requireDecider(game, seat, byWarlord ? 'ma.warlord.not-a-character' : 'ma.turn');
}
