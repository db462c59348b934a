import type { Action } from '../campaign/decide';
import type { Event } from '../campaign/events';

/** A set-up takes what it leaves out from the mission before it, and a seat shows whichever card it holds. An amendment may change both. */
export function spelledOut(action: Action, events: readonly Event[]): Action {
  const { override, setUp, showMotivation } = action;
  if (override) return { override: { ...override, action: spelledOut(override.action, events) } };
  const shown = events.find((event) => event.type === 'MotivationShown');
  if (showMotivation && shown?.earlier)
    return { showMotivation: { ...showMotivation, card: shown.card, shownBefore: shown.card } };
  const made = events.find((event) => event.type === 'MissionSetUp');
  return setUp && made && !setUp.imported ? { setUp: { ...setUp, ...made.choices } } : action;
}
