import { memberIdOf, type Message, type Viewer } from '@debrief/game';
import type { Character } from '../model/characters';
import { handSize } from '../model/missions';
import { planningName } from '../model/names';
import type { Campaign, Motivation, Seat } from '../model/state';
import { isDigital } from '../state/mission';
import { hasWon, isOwnSeat, seatName, seesCards } from '../state/seats';
import { skillCardName } from '../state/skill-cards';

export interface SeatView {
  readonly number: number;
  readonly name: Message;
  readonly member: string | null;
  readonly mine: boolean;
  readonly character: Character | null;
  readonly warlord: boolean;
  readonly current: boolean;
  readonly handSize: number;
  readonly hasMotivation: boolean;
  /** Once it is shown to all. */
  readonly shownMotivation: Motivation | null;
  readonly won: boolean | null;
  /** Null for every viewer but the seat's holder, and on a device of theirs that may not see these cards. */
  readonly secrets: SeatSecrets | null;
}

interface SeatSecrets {
  readonly motivation: Motivation | null;
  readonly hand: readonly Message[];
  readonly planningDrawn: readonly Message[];
}

/** A seat's secrets go to its holder alone: the squad's owner is like any other. */
export function seatView(state: Campaign, seat: Seat, viewer: Viewer): SeatView {
  const { number, character, motivation, hand } = seat;
  const mission = state.missions.at(-1);
  const warlord = number === mission?.choices.warlord;
  const current = state.turn?.seat === number;
  const shownMotivation = seat.shown ? motivation : null;
  const planningDrawn = current ? state.planning.drawn.map(planningName) : [];
  const dealt = isDigital(state, 'skills') || warlord || !mission;
  return {
    number,
    character,
    warlord,
    current,
    shownMotivation,
    name: seatName(state, number),
    member: seat.member && memberIdOf(viewer, seat.member),
    mine: isOwnSeat(viewer, seat),
    handSize: dealt
      ? hand.length
      : Math.max(0, handSize(mission.choices) - (current ? state.turn.slotsUsed.length : 0)),
    hasMotivation: motivation !== null,
    won: mission ? hasWon(mission, seat, shownMotivation) : null,
    secrets: seesCards(viewer, seat)
      ? { motivation, planningDrawn, hand: hand.map((id) => skillCardName(state, id)) }
      : null,
  };
}
