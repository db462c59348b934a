import { refuse, violation, type Message } from '@debrief/game';
import { missionSheetOf, slotIds, type Campaign, type Slot, type SlotId } from '../campaign/campaign';
import type { Play, Rule } from '../campaign/play';
import { freeToReport } from '../campaign/tasks';
import { say } from '../locales/say';

export const EVENT_AT = 5;

/** ma.slots: printed strength and disrupt tokens. A tactical card makes it exactly 5. */
export function totalOf({ cards, disrupt }: Slot): number {
  return cards.some(({ tactical }) => tactical)
    ? EVENT_AT
    : cards.reduce((sum, { strength }) => sum + strength, disrupt);
}

export function lowestSlots({ slots }: Campaign): Slot[] {
  const least = Math.min(...slots.map(totalOf));
  return slots.filter((slot) => totalOf(slot) === least);
}

export function slotName(slot: SlotId): Message {
  return say(`ma.slot.${slot}`);
}

/** ma.slots: each starts with one disrupt token. */
export function freshSlot(id: SlotId): Slot {
  return { id, cards: [], disrupt: 1 };
}

/** From left to right. Of two with one id, the first counts. */
export function inOrder(slots: readonly Slot[]): Slot[] {
  return slotIds.map((id) => slots.find((slot) => slot.id === id)).filter((slot) => slot !== undefined);
}

/** While the number of mission slots is only assumed, using one shows that it is there. */
export function* knownSlot(state: Campaign, id: SlotId): Rule<Slot> {
  const slot = state.slots.find((each) => each.id === id);
  if (slot || missionSheetOf(state)?.extraSlots.source === 'assumed') return slot ?? freshSlot(id);
  return yield* refuse(violation('ma.actions', say('ma.refusal.no-such-slot')));
}

export function* disruptSlot({ state }: Play, id: SlotId): Rule {
  yield* freeToReport(state);
  const { disrupt } = yield* knownSlot(state, id);
  yield { type: 'SlotDisrupted', slot: id, count: disrupt + 1 };
}
