import type { Message, Refusal, Refused } from '@debrief/game';
import { say } from './locales/say';

export type FailureCode = Refusal['code'] | 'CONFLICT' | 'UNAUTHENTICATED' | 'FORBIDDEN' | 'UNAVAILABLE';

/** A request that could not be served, and why, in words for players. */
export class Failure extends Error {
  constructor(
    readonly code: FailureCode,
    readonly reason: Message,
    /** What a program can act on, such as the `rule` of a `RULE_VIOLATION`. */
    readonly extensions?: Readonly<Record<string, string | boolean>>,
  ) {
    super(`${code}: ${reason.key}`);
  }
}

export function fail({ refusal }: Refused): never {
  throw new Failure(
    refusal.code,
    refusal.message,
    'rule' in refusal ? { rule: refusal.rule, overridable: refusal.overridable } : undefined,
  );
}

/** Takes only outcomes with events, since a preview has a `refusal` of its own and would pass for one. */
export function unlessRefused<Outcome extends { readonly events: unknown }>(outcome: Outcome | Refused): Outcome {
  return 'refusal' in outcome ? fail(outcome) : outcome;
}

export function damagedAt(stream: string, append: number): Failure {
  return new Failure('UNAVAILABLE', say('journal.damaged', { stream, append }));
}

/** Something that whoever runs the server must mend. The message is one line. */
export class OperatorError extends Error {}
