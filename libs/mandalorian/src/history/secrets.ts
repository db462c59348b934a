import {
  ALL_PILES,
  HIDDEN_CARD,
  runRule,
  trialContext,
  without,
  type GameEvent,
  type PileChange,
  type Random,
  type SecretRules,
  type Viewer,
} from '@debrief/game';
import { isSecret, type Event } from '../model/events';
import type { Campaign } from '../model/state';
import type { Mandalorian } from '../rules/game-types';
import type { Play, Rule } from '../rules/rule';
import { dealTo, motivationDeck } from '../rules/seats/motivations';
import { dealPlanningCard } from '../rules/turn/planning';
import { dealHandLike } from '../rules/turn/skill-decks';
import { evolve } from '../state/evolve';
import { isDigital } from '../state/mission';
import { hasHiddenMotivation, seesCards } from '../state/seats';
import { actionsBehind, openDraws, withShownCards } from './stand-ins';

export const secretRules: SecretRules<Mandalorian> = {
  pileChanges,
  dealAgain,
  returnCards,
  seenBy,
  withShownCards,
  actionsBehind,
  openDraws,
};

function pileChanges(event: Event, state: Campaign): PileChange[] {
  const change = (pile: string, deals: boolean, ...what: unknown[]): PileChange[] => [
    { pile, deals, what: JSON.stringify([event.type, ...what]) },
  ];
  const holder = (seat: number | undefined): unknown => [
    seat,
    state.seats.find(({ number }) => number === seat)?.member,
  ];
  const planning = (deals: boolean, ...what: unknown[]): PileChange[] =>
    isDigital(state, 'planning') ? change('planning', deals, ...what) : [];

  switch (event.type) {
    case 'MissionSetUp': {
      const { digital, characters, mode, mission, bis } = event.choices;
      return [
        ...(holdsSecrets(state) ? change(ALL_PILES, false) : []),
        ...(digital.includes('skills') ? change('skills', false, characters, mode) : []),
        ...(digital.includes('planning') ? change('planning', false, bis && mission) : []),
      ];
    }
    case 'TableDrawsBegan':
      return event.decks.flatMap((deck) => (deck === 'skills' || deck === 'planning' ? change(deck, false) : []));
    case 'MotivationDealt':
      return change(`motivation/${event.seat}`, isDigital(state, 'motivations'), holder(event.seat));
    case 'MotivationShown':
      return event.earlier ? [] : change(`motivation/${event.seat}`, false);
    case 'SeatTaken':
      return event.newDeal ? change(`motivation/${event.seat}`, false, event.member) : [];
    case 'SkillCardsDealt':
      return change('skills', true, holder(event.seat));
    case 'SkillDeckShuffled':
      return change('skills', true, state.skillDiscard.toSorted());
    case 'CardPlayed':
      return event.card === null ? [] : change('skills', false, event.seat, event.card);
    case 'PlanningCardDealt':
      return planning(true, holder(state.turn?.seat), event.fromTop);
    case 'PlanningDeckShuffled':
      return planning(true, state.planning.discard.toSorted());
    // Also after a switch to table draws. Were that switch struck, the card kept would be tried against hidden ones.
    case 'Planned':
      return state.missions.at(-1)?.choices.digital.includes('planning')
        ? change('planning', false, event.kept, event.discarded.toSorted())
        : [];
    case 'ToughTried':
      return planning(true, event.fromTop);
    default:
      return [];
  }
}

function holdsSecrets({ seats, planning }: Campaign): boolean {
  const hidden = seats.some((seat) => seat.hand.length > 0 || hasHiddenMotivation(seat));
  return hidden || planning.top.length > 0 || planning.drawn.length > 0;
}

function dealAgain(blank: Campaign, original: Campaign, random: Random): readonly Event[] {
  const game: Play = { ...trialContext(blank, blank.box), random };
  const decision = runRule(game, evolve, dealsLike(game, original), () => undefined);
  return 'events' in decision ? decision.events : [];
}

/** As many cards as each seat held. A Motivation that was dealt at the table is left for its holder to enter again. */
function* dealsLike(game: Play, original: Campaign): Rule {
  const shown = original.seats.flatMap((seat) => (seat.shown && seat.motivation ? seat.motivation : []));
  const hidden = original.seats.filter(hasHiddenMotivation);
  if (isDigital(original, 'motivations')) yield* dealTo(game, hidden, without(motivationDeck(original), ...shown));

  for (const seat of original.seats) yield* dealHandLike(game, seat);
  for (let held = 0; held < original.planning.drawn.length; held++) yield* dealPlanningCard(game);
}

function returnCards({ seats }: Campaign, holder?: string): Event[] {
  const taken = seats.flatMap(({ number: seat, member }): Event[] =>
    holder && member !== holder ? [{ type: 'SeatTaken', seat, member: holder }] : [],
  );
  return [{ type: 'HiddenCardsReturned' }, ...taken];
}

/** A planning card is seen by whoever holds the seat whose turn it is. */
function seenBy(viewer: Viewer, event: Event, { seats, turn }: Campaign): GameEvent {
  if (!isSecret(event)) return event;
  const seat = 'seat' in event ? event.seat : turn?.seat;
  if (seats.some((each) => each.number === seat && seesCards(viewer, each))) return event;
  const hidden = 'cards' in event ? { cards: event.cards.map(() => HIDDEN_CARD) } : { card: HIDDEN_CARD };
  return { ...event, ...hidden };
}
