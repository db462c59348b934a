import type { NavigateOptions } from 'react-router';

/**
 * For a control that changes its own screen's address, such as a filter. `flushSync` draws the screen at once. Otherwise
 * a quick second change would start from the old address, and would undo the first.
 */
export const IN_PLACE: NavigateOptions = { replace: true, preventScrollReset: true, flushSync: true };
