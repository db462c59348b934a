import { Client, fetchExchange } from 'urql';
import type { Credential } from '../device/credentials';
import { chosenLanguage } from '../device/languages';
import { lastAnswers } from './last-answers';

const TIMEOUT_MS = 15_000;

/** On a dying Wi-Fi a request hangs for minutes; giving up lets it be sent again. */
const fetchWithTimeout: typeof fetch = (input, init) => {
  const controller = new AbortController();
  init?.signal?.addEventListener('abort', () => controller.abort());
  setTimeout(() => controller.abort(new Error('Timed out')), TIMEOUT_MS);
  return fetch(input, { ...init, signal: controller.signal });
};

/** `Debrief-Squad` is only for a proxy, which sends all of a squad's requests to one instance. */
export function headersFor(language: string, token?: string, squadId?: string): Record<string, string> {
  return {
    'accept-language': language,
    ...(token && { authorization: `Bearer ${token}` }),
    ...(squadId && { 'debrief-squad': squadId }),
  };
}

export function createClient(language: string, token?: string, squadId?: string): Client {
  return new Client({
    url: '/graphql',
    exchanges: [...(token ? [lastAnswers(token)] : []), fetchExchange],
    preferGetMethod: false,
    fetch: fetchWithTimeout,
    fetchOptions: { headers: headersFor(language, token, squadId) },
  });
}

/** For a request outside the squad's layout, which has no client for this credential. */
export const clientFor = ({ token, squadId }: Credential): Client =>
  createClient(chosenLanguage.read(), token, squadId);
