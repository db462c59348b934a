import { CombinedError } from 'urql';
import { isRecord } from '../data/type-guards';
import { stored } from '../device/stored';

interface Sent {
  commandId: string;
  /** What it asks for. The same subject again is the same command, sent again. */
  subject: string;
  variables: object;
}

const isSent = (value: unknown): boolean =>
  isRecord(value) && typeof value.commandId === 'string' && isRecord(value.variables);
const areSent = (value: unknown): value is Partial<Record<string, Sent>> =>
  isRecord(value) && Object.values(value).every(isSent);

/**
 * By the name of its operation, the latest command that got no answer. It may have been applied, so it is kept on the
 * device: closing its dialog or reloading the page must not give it a new id.
 */
export const unanswered = stored('unanswered', areSent, {});

/** The failure of a command that may have been applied all the same. */
export class NoAnswer extends CombinedError {
  constructor() {
    super({ networkError: new Error('No answer') });
  }
}

/** crypto.randomUUID needs a secure context, which a home server over plain HTTP is not. */
export function newCommandId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Gives the command to send: the unanswered one on this subject, as it first left, or else a new one. */
export function keepUntilAnswered(operation: string, subject: string, variables: object = {}): Sent {
  const kept = unanswered.read()[operation];
  const sent = kept?.subject === subject ? kept : { commandId: newCommandId(), subject, variables };
  unanswered.update((all) => ({ ...all, [operation]: sent }));
  return sent;
}

export function markAnswered(commandId: string): void {
  unanswered.update((all) =>
    Object.fromEntries(Object.entries(all).filter(([, sent]) => sent?.commandId !== commandId)),
  );
}
