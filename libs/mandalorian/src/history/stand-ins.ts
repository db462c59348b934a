import { without, type RecordedDraw } from '@debrief/game';
import type { PlanningCard } from '../model/box';
import type { Event } from '../model/events';
import type { Campaign } from '../model/state';
import type { Action } from '../rules/decide';
import { motivationDeck } from '../rules/seats/motivations';
import { shuffledPlanning } from '../rules/turn/planning';
import { withPlanning } from '../state/evolve-turn';
import { figureOf } from '../state/figures';
import { isDigital, isShared } from '../state/mission';
import { hasHiddenMotivation, withSeat } from '../state/seats';
import { ownerOf, skillDeck } from '../state/skill-cards';

export function withShownCards(state: Campaign, events: readonly Event[]): Campaign {
  return events.reduce(
    (before, event) => {
      if (event.type === 'CardPlayed' && event.card !== null) return withCardInHand(before, event.seat, event.card);
      return event.type === 'MotivationShown' ? withMotivation(before, event) : before;
    },
    isDigital(state, 'planning') ? withPlanningCards(state, events) : state,
  );
}

/** The card changes places with a stand-in from the same deck. A card that is face up on the table stays there. */
function withCardInHand(state: Campaign, seat: number, card: string): Campaign {
  const owner = ownerOf(card);
  const hand = state.seats[seat - 1]?.hand ?? [];
  const inSharedDeck = isShared(state) && owner !== 'child' && !!figureOf(state, owner);
  const standIn = hand.find((held) => (inSharedDeck ? ownerOf(held) !== 'child' : ownerOf(held) === owner));
  const unseen = [...skillDeck(state, [owner]), ...state.seats.flatMap((each) => each.hand)];
  if (!standIn || hand.includes(card) || !unseen.includes(card)) return state;
  const swap = (held: string): string => (held === standIn ? card : held === card ? standIn : held);
  return { ...state, seats: state.seats.map((each) => ({ ...each, hand: each.hand.map(swap) })) };
}

function withMotivation(state: Campaign, { seat, card, earlier }: Event<'MotivationShown'>): Campaign {
  if (earlier) {
    const mission = state.missions[earlier - 1];
    const seats = mission?.seats?.map((each, index) =>
      index + 1 === seat && hasHiddenMotivation(each) ? { ...each, motivation: card } : each,
    );
    return mission ? { ...state, missions: state.missions.with(earlier - 1, { ...mission, seats }) } : state;
  }
  const shown = state.seats.flatMap((each) => (each.shown && each.motivation ? each.motivation : []));
  const left = isDigital(state, 'motivations') ? without(motivationDeck(state), ...shown) : [card];
  const motivation = left.includes(card) ? card : (left[0] ?? null);
  return withSeat(state, seat, (held) => (hasHiddenMotivation(held) ? { motivation } : {}));
}

/** The cards that a player planned with are in their hand, and those that a tough enemy turned up are in the deck. */
function withPlanningCards(state: Campaign, events: readonly Event[]): Campaign {
  const { top, drawn } = state.planning;
  const planned = events.find((event) => event.type === 'Planned');
  const [kept, discarded] = [planned?.kept ? [planned.kept] : [], planned?.discarded ?? []];
  const shuffle = events.findIndex(({ type }) => type === 'PlanningDeckShuffled');
  const tried = events.slice(0, shuffle < 0 ? undefined : shuffle).filter((event) => event.type === 'ToughTried');
  const cardsOf = (some: typeof tried): PlanningCard[] => some.flatMap(({ card }) => card ?? []);
  const shown = [...kept, ...discarded, ...cardsOf(tried)];
  const unseen = [...drawn, ...top, ...shuffledPlanning(state)];
  const spare = without(unseen, ...shown);
  const underTop = cardsOf(tried.filter(({ fromTop }) => fromTop)).toReversed();
  const [inHand, onTop] = [drawn.length - kept.length - discarded.length, top.length - underTop.length];
  if (spare.length + shown.length !== unseen.length || inHand < 0 || onTop < 0) return state;
  return withPlanning(state, () => ({
    drawn: [...kept, ...spare.slice(0, inHand), ...discarded],
    top: [...spare.slice(inHand, inHand + onTop), ...underTop],
  }));
}

export function openDraws(events: readonly Event[]): RecordedDraw[] {
  return events.flatMap((event) => {
    if (event.type === 'EventBegan') return { source: 'events', item: event.card };
    return event.type === 'ToughTried' && !event.fromTop ? { source: 'planning/bottom', item: event.card } : [];
  });
}

export function actionsBehind(state: Campaign, events: readonly Event[]): Action[] {
  const seats = events.flatMap((event) => (event.type === 'SeatTaken' && !event.samePlayer ? event.seat : []));
  const actions: Action[] = [
    ...events.flatMap((event) => actionNamedBy(state, event) ?? []),
    { proceed: true },
    { resolveEvent: true },
    { beginLiveLog: true },
    { dealMotivations: true },
    { seatAndDeal: true },
    { takeSeats: seats },
  ];
  const overridden = events.find((event) => event.type === 'Overridden');
  return overridden ? actions.map((action) => ({ override: { action, note: overridden.note } })) : actions;
}

function actionNamedBy(state: Campaign, event: Event): Action | undefined {
  switch (event.type) {
    case 'CardPlayed':
      return { playCard: event };
    case 'Planned': {
      const [putBack] = without(state.planning.drawn, ...(event.kept ? [event.kept] : []), ...event.discarded);
      return { plan: { keep: event.kept, putBack } };
    }
    case 'MotivationsHandled':
      return event.seat === null ? undefined : { enterMotivation: { seat: event.seat, card: 'loyal' } };
    case 'HandRefilled':
      return { drawCards: { child: event.child } };
    default:
      return undefined;
  }
}
