import { newestId, notFound, refuse, violation } from '@debrief/game';
import { say } from '../../locales/say';
import type { Campaign, Seat } from '../../model/state';
import { isDigital } from '../../state/mission';
import {
  hasHiddenMotivation,
  hasSecrets,
  holderOf,
  holdsCards,
  needsNewDeal,
  planningDrawn,
  seatName,
} from '../../state/seats';
import type { Play, Rule } from '../rule';
import { requireMission } from '../tasks';
import { dealPlanningCard } from '../turn/planning';
import { dealHandLike } from '../turn/skill-decks';
import { dealTo, motivationDeck } from './motivations';
import { knownSeat, requireOwnSeat } from './seats';

/** A card that was put back on the planning deck would show to anyone who took a seat and planned. */
function* requireNoSecrets(state: Campaign, seat: Seat): Rule {
  const params = { seat: seatName(state, seat.number) };
  if (hasSecrets(state, seat) || (state.turn && state.planning.top.length))
    yield* refuse(violation('ma.advanced.motivation', say('ma.refusal.seat-has-secrets', params)));
}

/**
 * Anyone may take a seat that has no secret, held or not. One that has is taken with a new deal: from a removed member,
 * or by its own player on a device that may not see its cards.
 */
export function* takeSeats(game: Play, numbers: readonly number[]): Rule {
  const [{ state }, member] = [game, newestId(game, game.member)];
  yield* requireMission(state);
  if (!numbers.length) yield* refuse(notFound(say('ma.refusal.no-such-seat', { seat: 0 })));
  const seats: Seat[] = [];
  for (const number of new Set(numbers)) seats.push(yield* knownSeat(state, number));
  for (const seat of seats)
    if (holderOf(game, seat) && !needsNewDeal(state, game, seat)) yield* requireNoSecrets(state, seat);

  for (const seat of seats) {
    const newDeal = holdsCards(state, seat);
    yield { type: 'SeatTaken', seat: seat.number, member, ...(newDeal && { newDeal }) };
    if (newDeal) yield* dealAgain(game, state, seat);
  }
}

/** As many cards as the seat held `before`. The other seats keep theirs, so nobody changes sides midway. */
function* dealAgain(game: Play, before: Campaign, seat: Seat): Rule {
  if (hasHiddenMotivation(seat) && isDigital(before, 'motivations')) {
    const held = game.state.seats.flatMap(({ motivation }) => motivation ?? []);
    yield* dealTo(game, [seat], motivationDeck(before), held);
  }
  yield* dealHandLike(game, seat);
  for (let drawn = 0; drawn < planningDrawn(before, seat); drawn++) yield* dealPlanningCard(game);
}

export function* leaveSeat(game: Play, number: number): Rule {
  yield* requireMission(game.state);
  yield* requireNoSecrets(game.state, yield* requireOwnSeat(game, number, 'ma.turn'));
  yield { type: 'SeatTaken', seat: number, member: null };
}
