import { setImmediate as nextTurn } from 'node:timers/promises';

let gathering: Promise<void> | undefined;

/**
 * Holds the requests that arrive in one turn of the event loop until its end. They then pass each stage together, while
 * its code is in the processor's cache, where each would otherwise run through all stages alone.
 */
export function inStep(): Promise<void> {
  return (gathering ??= nextTurn().then(() => (gathering = undefined)));
}
