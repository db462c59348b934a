import type { Log } from '@debrief/platform';
import { pino, stdTimeFunctions } from 'pino';

// A full disk under the log must not stop the server. There, pino's own destination would also never let it exit.
const standardError = process.stderr.on('error', () => undefined);

/** JSON lines on standard error. */
export const log = pino(
  {
    level: 'warn',
    base: null,
    timestamp: stdTimeFunctions.isoTime,
    serializers: { err: describeFault },
    formatters: { level: (level) => ({ level }) },
  },
  standardError,
);

/** Leaves out an error's cause and properties, and what JSON it quotes, which may be a record with its secrets. */
export function describeFault(error: unknown): { type: string; message: string; at: string[] } {
  const fault = error instanceof Error ? error : new Error('A value was thrown.');
  return {
    type: fault.constructor.name,
    message: fault instanceof SyntaxError ? 'Stored JSON cannot be read.' : fault.message,
    at: (fault.stack ?? '').split('\n').flatMap((line) => /^ +at (.*:\d+\)?)$/.exec(line)?.[1] ?? []),
  };
}

export function logFault(err: unknown): void {
  log.error({ err }, 'fault');
}

export const engineLog: Log = { warn: (message, err) => log.warn(err ? { err } : {}, message), fault: logFault };
