import { StoreUnavailable } from '@debrief/event-store';
import { CannotRun, Failure } from '@debrief/journal';
import { translate } from '../graphql/translate';

/** One line for what the user can mend. Anything else keeps its stack. */
export function inWords(error: unknown): unknown {
  if (error instanceof Failure) return `debrief: ${translate(error.reason, 'en')}`;
  return error instanceof CannotRun || error instanceof StoreUnavailable ? `debrief: ${error.message}` : error;
}
