import { StoreUnavailable } from '@debrief/event-store';
import { CannotRun } from '@debrief/journal';

/** One line for what the user can mend. Anything else keeps its stack. */
export function inWords(error: unknown): unknown {
  return error instanceof CannotRun || error instanceof StoreUnavailable ? `debrief: ${error.message}` : error;
}
