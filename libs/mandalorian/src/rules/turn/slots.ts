import { refuse, violation } from '@debrief/game';
import { say } from '../../locales/say';
import type { Campaign, Slot, SlotId } from '../../model/state';
import { latestMissionSheet } from '../../state/mission';
import { freshSlot } from '../../state/slots';
import type { Play, Rule } from '../rule';
import { requireFreeToLog } from '../tasks';

/** While the number of mission slots is only assumed, using one shows that it is there. */
export function* knownSlot(state: Campaign, id: SlotId): Rule<Slot> {
  const slot = state.slots.find((each) => each.id === id);
  if (slot || latestMissionSheet(state)?.extraSlots.source === 'assumed') return slot ?? freshSlot(id);
  return yield* refuse(violation('ma.actions', say('ma.refusal.no-such-slot')));
}

export function* disruptSlot({ state }: Play, id: SlotId): Rule {
  yield* requireFreeToLog(state);
  const { disrupt } = yield* knownSlot(state, id);
  yield { type: 'SlotDisrupted', slot: id, count: disrupt + 1 };
}
