import { translate } from '@debrief/engine';
import { codeOf, StoreUnavailable } from '@debrief/event-store';
import { OperatorError, Failure } from '@debrief/journal';

/** One line for what the user can mend. Anything else keeps its stack. */
export function errorMessageOf(error: unknown): unknown {
  if (codeOf(error) === 'SQLITE_FULL') return 'debrief: The projections cannot be saved: the disk is full. Make room.';
  if (error instanceof Failure) return `debrief: ${translate(error.reason, 'en')}`;
  return error instanceof OperatorError || error instanceof StoreUnavailable ? `debrief: ${error.message}` : error;
}
