import type { Message, Refusal, Refused } from '@debrief/game';

export type FailureCode = Refusal['code'] | 'CONFLICT' | 'UNAUTHENTICATED' | 'FORBIDDEN' | 'UNAVAILABLE';

/** A request that could not be served, and why, in words for players. */
export class Failure extends Error {
  constructor(
    readonly code: FailureCode,
    readonly reason: Message,
    readonly rule?: string,
  ) {
    super(`${code}: ${reason.key}`);
  }
}

export function unlessRefused<Outcome extends object>(outcome: Outcome | Refused): Outcome {
  if (!('refusal' in outcome)) return outcome;
  const { refusal } = outcome;
  throw new Failure(refusal.code, refusal.message, 'rule' in refusal ? refusal.rule : undefined);
}

/** Something that whoever runs the server must mend. The message is one line. */
export class CannotRun extends Error {}
