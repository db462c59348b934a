import { refuse, violation, type Message } from '@debrief/game';
import type { Campaign, Slot, SlotId } from '../campaign/campaign';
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

export function* knownSlot({ slots }: Campaign, id: SlotId): Rule<Slot> {
  return (
    slots.find((slot) => slot.id === id) ?? (yield* refuse(violation('ma.actions', say('ma.refusal.no-such-slot'))))
  );
}

export function* disruptSlot({ state }: Play, id: SlotId): Rule {
  yield* freeToReport(state);
  const { disrupt } = yield* knownSlot(state, id);
  yield { type: 'SlotDisrupted', slot: id, count: disrupt + 1 };
}
