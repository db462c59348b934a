import { cacheExchange, Client, type CombinedError, fetchExchange } from 'urql';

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
    exchanges: [cacheExchange, fetchExchange],
    requestPolicy: 'cache-and-network',
    preferGetMethod: false,
    fetch: impatientFetch,
    fetchOptions: { headers: { 'accept-language': language, ...(token && { authorization: `Bearer ${token}` }) } },
  });
}

export function codeOf(error: CombinedError | undefined): unknown {
  return error?.graphQLErrors[0]?.extensions.code;
}

/** Why a command was refused, if an override would pass it. */
export function overridableRefusal(error: CombinedError | undefined): string | undefined {
  return error?.graphQLErrors.find(({ extensions }) => extensions.overridable === true)?.message;
}

/** The request got no verdict, and may fare better later. */
export function isUnanswered(error: CombinedError | undefined): boolean {
  return Boolean(error?.networkError) || codeOf(error) === 'UNAVAILABLE';
}
