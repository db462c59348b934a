import type { Event } from '../model/events';
import type { Action } from '../rules/decide';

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
