import type { SeriesRules } from '@debrief/game';
import type { Event } from '../model/events';
import type { Campaign } from '../model/state';
import type { Action } from '../rules/decide';
import type { Mandalorian } from '../rules/game-types';

export const seriesRules: SeriesRules<Mandalorian> = { latest: ({ missions }) => missions.length, renumbered };

function renumbered(action: Action, state: Campaign, numberOf: (mission: number) => number | null): Action | null {
  const { override, claim, withdrawClaim, showMotivation } = action;
  if (override) {
    const overridden = renumbered(override.action, state, numberOf);
    return overridden && { override: { ...override, action: overridden } };
  }
  const mission = numberOf((claim ?? withdrawClaim ?? showMotivation)?.mission ?? state.missions.length);
  // Seats and the box carry over from one mission to the next.
  if (action.setUp ?? action.takeSeats ?? action.leaveSeat ?? action.adoptBox) return action;
  if (mission === null) return null;
  if (claim) return { claim: { ...claim, mission } };
  if (showMotivation?.mission) return { showMotivation: { ...showMotivation, mission } };
  return withdrawClaim ? { withdrawClaim: { ...withdrawClaim, mission } } : action;
}

/** A set-up takes what it leaves out from the mission before it, and a seat shows whichever card it holds. An amendment may change both. */
export function explicitAction(action: Action, events: readonly Event[]): Action {
  const { override, setUp, showMotivation } = action;
  if (override) return { override: { ...override, action: explicitAction(override.action, events) } };
  const shown = events.find((event) => event.type === 'MotivationShown');
  if (showMotivation && shown?.earlier)
    return { showMotivation: { ...showMotivation, card: shown.card, shownBefore: shown.card } };
  const made = events.find((event) => event.type === 'MissionSetUp');
  return setUp && made && !setUp.imported ? { setUp: { ...setUp, ...made.choices } } : action;
}
