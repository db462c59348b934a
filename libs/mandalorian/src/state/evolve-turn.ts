import { HIDDEN_CARD, without } from '@debrief/game';
import type { Evolvers, turnEvents } from '../model/events';
import type { Campaign, Slot, SlotId } from '../model/state';
import { withFigure } from './figures';
import { withSeat } from './seats';
import { ownerOf } from './skill-cards';
import { freshSlot, sortedSlots } from './slots';

export const turnEvolvers: Evolvers<typeof turnEvents> = {
  TurnBegan: (state, { turn, seat, step }) => ({
    // Cards left in the hand of a player who fell while planning must not show to the next one.
    ...withPlanning(state, () => ({ drawn: [] })),
    turn: { number: turn, seat, step, slotsUsed: [], additional: 0 },
  }),
  StepBegan: (state, { step }) => ({ ...state, turn: state.turn && { ...state.turn, step } }),
  CardPlayed(state, { seat, slot, card: id, strength, tactical, character, child, additional }) {
    const { turn } = state;
    const taken = withSeat(state, seat, ({ hand, childCards }) => ({
      hand: id === null ? hand : without(hand, hand.includes(id) ? id : HIDDEN_CARD),
      childCards: Math.max(0, childCards - Number(child)),
    }));
    return {
      ...withSlot(taken, slot, ({ cards }) => ({ cards: [...cards, { id, strength, tactical, character, child }] })),
      turn: turn && { ...turn, slotsUsed: [...turn.slotsUsed, slot], additional: turn.additional + Number(additional) },
    };
  },
  ActionWaived: (state) => state,
  SlotDisrupted: (state, { slot, count }) => withSlot(state, slot, () => ({ disrupt: count })),
  SlotRemoved(state, { slot }) {
    const tasks = state.tasks.filter((task) => !('slot' in task && task.slot === slot));
    const { slots, ...emptied } = withSlotEmptied(state, slot);
    const unfolding = tasks.length < state.tasks.length ? null : state.unfolding;
    return { ...emptied, tasks, unfolding, slots: slots.filter(({ id }) => id !== slot) };
  },
  CrisisResolved: (state) => state,
  EventBegan: (state, { card, you }) => ({
    ...state,
    unfolding: { card, you, moved: [], attacked: [] },
    eventDiscard: card === null ? state.eventDiscard : [...state.eventDiscard, card],
  }),
  YouChosen: (state, { character }) => ({
    ...state,
    unfolding: state.unfolding && { ...state.unfolding, you: character },
  }),
  EventResolved: (state, { slot }) => ({ ...withSlotEmptied(state, slot), unfolding: null }),
  EventDeckShuffled: (state) => ({ ...state, eventDiscard: [] }),
  SkillCardsDealt: (state, { seat, cards }) => withSeat(state, seat, ({ hand }) => ({ hand: [...hand, ...cards] })),
  HandRefilled: (state, { seat, child }) =>
    withSeat(state, seat, ({ childCards }) => ({ childCards: childCards + Number(child) })),
  SkillDeckShuffled: (state, { owners }) => ({
    ...state,
    skillDiscard: state.skillDiscard.filter((id) => !owners.some((owner) => owner === ownerOf(id))),
  }),
  PlanningCardDealt: (state, { card, fromTop }) =>
    withPlanning(state, ({ top, drawn }) => ({ top: top.slice(Number(fromTop)), drawn: [...drawn, card] })),
  PlanningCardPutBack: (state, { card }) => withPlanning(state, ({ top }) => ({ top: [card, ...top] })),
  Planned: (state, { character, kept, discarded }) =>
    withPlanning(
      withFigure(state, character, ({ planning }) => ({ planning: kept ? [...planning, kept] : planning })),
      ({ discard }) => ({ drawn: [], discard: [...discard, ...discarded] }),
    ),
  PlanningCardUsed: (state, { character, card }) =>
    withPlanning(
      withFigure(state, character, ({ planning }) => ({ planning: without(planning, card) })),
      ({ discard }) => ({ discard: [...discard, card] }),
    ),
  PlanningDeckShuffled: (state) => withPlanning(state, () => ({ discard: [] })),
};

function withSlot(state: Campaign, id: SlotId, change: (slot: Slot) => Partial<Slot>): Campaign {
  const slot = state.slots.find((each) => each.id === id) ?? freshSlot(id);
  return { ...state, slots: sortedSlots([{ ...slot, ...change(slot) }, ...state.slots]) };
}

function withSlotEmptied(state: Campaign, slot: SlotId): Campaign {
  const discarded = state.slots.find(({ id }) => id === slot)?.cards.flatMap(({ id }) => id ?? []) ?? [];
  const emptied = withSlot(state, slot, () => ({ cards: [], disrupt: 0 }));
  return { ...emptied, skillDiscard: [...state.skillDiscard, ...discarded] };
}

export function withPlanning(
  state: Campaign,
  change: (planning: Campaign['planning']) => Partial<Campaign['planning']>,
): Campaign {
  return { ...state, planning: { ...state.planning, ...change(state.planning) } };
}
