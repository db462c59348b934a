import type { Message } from '../message';

export type Refusal =
  | { readonly code: 'RULE_VIOLATION'; readonly rule: string; readonly message: Message; readonly overridable: boolean }
  | { readonly code: 'BAD_USER_INPUT' | 'NOT_FOUND' | 'LIMIT_EXCEEDED'; readonly message: Message };

export interface Refused {
  readonly refusal: Refusal;
}

export type Decision<Event> = { readonly events: readonly Event[] } | Refused;

export function accept<Event>(...events: Event[]): Decision<Event> {
  return { events };
}

/** A broken rule that no override passes, because the state would be impossible. */
export function violation(rule: string, message: Message): Refused {
  return { refusal: { code: 'RULE_VIOLATION', rule, message, overridable: false } };
}

/** A broken rule that the players may override. */
export function objection(rule: string, message: Message): Refused {
  return { refusal: { code: 'RULE_VIOLATION', rule, message, overridable: true } };
}

export function invalid(message: Message): Refused {
  return { refusal: { code: 'BAD_USER_INPUT', message } };
}

export function notFound(message: Message): Refused {
  return { refusal: { code: 'NOT_FOUND', message } };
}

export function limitExceeded(message: Message): Refused {
  return { refusal: { code: 'LIMIT_EXCEEDED', message } };
}
