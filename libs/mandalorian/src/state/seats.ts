import { idsSince, newestId, type Message, type Roster, type Viewer } from '@debrief/game';
import { say } from '../locales/say';
import { characterName, type Character } from '../model/characters';
import { hasMotivations } from '../model/missions';
import type { Campaign, Mission, Motivation, Seat } from '../model/state';
import { isDigital, isShared, warlordSeat } from './mission';

export function withSeat(state: Campaign, number: number, change: (seat: Seat) => Partial<Seat>): Campaign {
  return { ...state, seats: state.seats.map((seat) => (seat.number === number ? { ...seat, ...change(seat) } : seat)) };
}

export function seatName(state: Campaign, number: number): Message {
  const character = state.seats[number - 1]?.character;
  if (character) return characterName(character);
  return number === warlordSeat(state) ? say('ma.name.warlord') : say('ma.name.seat', { seat: number });
}

/** A member who was removed from the squad holds no seat any more. */
export function holderOf(roster: Roster, seat: Seat | undefined): string | null {
  return seat?.member && !roster.removed?.includes(newestId(roster, seat.member)) ? seat.member : null;
}

/** The viewer holds it, under any of their ids. */
export function isOwnSeat(viewer: Viewer, seat: Seat | undefined): boolean {
  return !!seat?.member && newestId(viewer, seat.member) === newestId(viewer, viewer.member);
}

export function seesCards(viewer: Viewer, { member }: Seat): boolean {
  return member !== null && idsSince(viewer, viewer.member).includes(member);
}

/** It is the viewer's seat, but its secrets were dealt to an id from before this device was signed in. */
export function needsNewDeal(state: Campaign, viewer: Viewer, seat: Seat): boolean {
  return isOwnSeat(viewer, seat) && !seesCards(viewer, seat) && hasSecrets(state, seat);
}

/** ma.ability: for shared characters it is the current player who decides. */
export function seatOf(state: Campaign, character: Character): number {
  const own = isShared(state) ? undefined : state.seats.find((seat) => seat.character === character);
  return own?.number ?? state.turn?.seat ?? 1;
}

export function hasHiddenMotivation({ motivation, shown }: Pick<Seat, 'motivation' | 'shown'>): boolean {
  return motivation !== null && !shown;
}

/** ma.defeat: a traitor wins if the mission fails. ma.all-down: then nobody does. Null if it cannot be told. */
export function hasWon({ choices, result }: Mission, seat: Seat, motivation: Motivation | null): boolean | null {
  if (result === null || result === 'abandoned') return null;
  if (result === 'all-down') return false;
  if (hasMotivations(choices) && motivation === null) return null;
  const traitor = motivation === 'traitor' || seat.number === choices.warlord;
  return traitor === (result === 'lost');
}

export function planningDrawn({ turn, planning }: Campaign, { number }: Seat): number {
  return turn?.seat === number ? planning.drawn.length : 0;
}

export function hasSecrets(state: Campaign, seat: Seat): boolean {
  return hasHiddenMotivation(seat) || (!!state.turn && seat.hand.length + planningDrawn(state, seat) > 0);
}

/** A hand that outlasts its live log counts too, since an undo would bring it back into play. */
export function holdsCards(state: Campaign, seat: Seat): boolean {
  return hasSecrets(state, seat) || seat.hand.length > 0;
}

/** The latest mission has cards that only one seat may see. */
export function seatsMatter(state: Campaign): boolean {
  const choices = state.missions.at(-1)?.choices;
  return (!!choices && hasMotivations(choices)) || isDigital(state, 'skills') || isDigital(state, 'planning');
}
