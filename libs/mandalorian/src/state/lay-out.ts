import { copies } from '@debrief/game';
import { actionSlots, EVENT_CARDS, missionSheet, type Box } from '../model/box';
import type { Choices } from '../model/missions';
import { emptyTabletop, slotIds, type Seat, type Tabletop } from '../model/state';
import { freshSlot } from './slots';

const BIS_BEACON_DAMAGE = 2;

export function seatsFor({ mode, warlord, characters }: Choices, members: readonly (string | null)[]): Seat[] {
  return members.map((member, index): Seat => {
    const number = index + 1;
    const place = warlord !== null && number > warlord ? index - 1 : index;
    const character = mode === 'shared' || number === warlord ? null : (characters[place] ?? null);
    return { number, member, character, hand: [], childCards: 0, motivation: null, shown: false };
  });
}

/** A fresh tabletop. The bis variants' cards start in their discard piles. */
export function layOut(choices: Choices, members: readonly (string | null)[], box: Box): Tabletop {
  const { mission, bis, characters } = choices;
  const sheet = missionSheet(box, mission);
  // Players who have Debrief draw the events keep those with a ? last in their order.
  const mysteries = Array.from({ length: box.counts['mystery-events'].value }, (_, index) => EVENT_CARDS - index);
  return {
    ...emptyTabletop,
    seats: seatsFor(choices, members),
    figures: characters.map((character) => ({
      character,
      damage: 0,
      abilityUsed: false,
      planning: [],
      condition: 'active',
    })),
    slots: slotIds.slice(0, actionSlots.length + sheet.extraSlots.value).map(freshSlot),
    child: { at: sheet.child.value ? 'board' : 'absent' },
    planning: {
      ...emptyTabletop.planning,
      discard: bis && mission === 'story-2' ? copies('defend', box.counts.defend.value) : [],
    },
    beacon: mission === 'story-3' ? Number(bis) * BIS_BEACON_DAMAGE : null,
    eventDiscard: bis && mission === 'story-4' ? mysteries : [],
  };
}
