import { slotIds, type Campaign, type Slot, type SlotId } from '../model/state';

export const EVENT_AT = 5;

/** ma.slots: printed strength and disrupt tokens. A tactical card makes it exactly 5. */
export function slotTotal({ cards, disrupt }: Slot): number {
  return cards.some(({ tactical }) => tactical)
    ? EVENT_AT
    : cards.reduce((sum, { strength }) => sum + strength, disrupt);
}

export function lowestSlots({ slots }: Campaign): Slot[] {
  const least = Math.min(...slots.map(slotTotal));
  return slots.filter((slot) => slotTotal(slot) === least);
}

/** ma.slots: each starts with one disrupt token. */
export function freshSlot(id: SlotId): Slot {
  return { id, cards: [], disrupt: 1 };
}

/** From left to right. Of two with one id, the first counts. */
export function sortedSlots(slots: readonly Slot[]): Slot[] {
  return slotIds.map((id) => slots.find((slot) => slot.id === id)).filter((slot) => slot !== undefined);
}
