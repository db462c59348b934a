import type { CombinedError } from 'urql';

export function codeOf(error: CombinedError | undefined): unknown {
  return error?.graphQLErrors[0]?.extensions.code;
}

export interface Refusal {
  message: string;
  rule?: string | null;
  overridable?: boolean;
}

/** Why the server said no. */
export function refusalOf(error: CombinedError | undefined): Refusal | undefined {
  const [first] = error?.graphQLErrors ?? [];
  if (!first) return undefined;
  const { rule, overridable } = first.extensions;
  return { message: first.message, rule: typeof rule === 'string' ? rule : null, overridable: overridable === true };
}

/** The request got no verdict, and may fare better later. */
export function isUnanswered(error: CombinedError | undefined): boolean {
  return Boolean(error?.networkError) || codeOf(error) === 'UNAVAILABLE';
}

/** The rate limit turned it away unread. */
export function isTooFast(error: CombinedError | undefined): boolean {
  return error?.response instanceof Response && error.response.status === 429;
}
