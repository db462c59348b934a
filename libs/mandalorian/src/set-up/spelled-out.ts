import type { Action } from '../campaign/decide';
import type { Event } from '../campaign/events';

/** A set-up takes what it leaves out from the mission before it, which an amendment may change. */
export function spelledOut(action: Action, events: readonly Event[]): Action {
  const { override, setUp } = action;
  if (override) return { override: { ...override, action: spelledOut(override.action, events) } };
  const made = events.find((event) => event.type === 'MissionSetUp');
  return setUp && made && !setUp.imported ? { setUp: { ...setUp, ...made.choices } } : action;
}
