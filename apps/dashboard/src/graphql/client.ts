import { Client, type CombinedError, fetchExchange } from 'urql';
import { lastAnswers } from './last-answers';

const PATIENCE_MS = 15_000;

/** On a dying Wi-Fi a request hangs for minutes; giving up lets it be sent again. */
const impatientFetch: typeof fetch = (input, init) => {
  const controller = new AbortController();
  init?.signal?.addEventListener('abort', () => controller.abort());
  setTimeout(() => controller.abort(new Error('Timed out')), PATIENCE_MS);
  return fetch(input, { ...init, signal: controller.signal });
};

export function createClient(language: string, token?: string): Client {
  return new Client({
    url: '/graphql',
    exchanges: [...(token ? [lastAnswers(token)] : []), fetchExchange],

    preferGetMethod: false,
    fetch: impatientFetch,
    fetchOptions: { headers: { 'accept-language': language, ...(token && { authorization: `Bearer ${token}` }) } },
  });
}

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
