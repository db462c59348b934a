import type { SeriesRules } from '@debrief/game';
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
