import { destination, pino } from 'pino';

/** Faults, as JSON lines on standard error. Requests are never logged, so no token is. */
export const log = pino({ base: null }, destination(2));
