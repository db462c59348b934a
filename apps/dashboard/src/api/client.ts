import { Client, type Exchange, fetchExchange, makeOperation, mapExchange } from 'urql';
import { type Credential, credentials } from '../device/credentials';
import { chosenLanguage } from '../device/languages';
import { isSite } from '../device/site';
import { fetchFromServerOrCopy } from './forecast';
import { lastAnswers, tokenOf } from './last-answers';
import { operationName } from './operation-name';
import { fetchFromServer } from './server';
import { fetchFromDevice } from './worker';

/** The home of this build's squads. */
export const fetchFromHome = isSite ? fetchFromDevice : fetchFromServer;

/** An amendment decides other members' secret actions again, and a copy does not have those. Nor has it public links. */
const NEEDS_SERVER = /Amendment$|PastOptions$|^StillInPlay$|^SharedFeat|^PublicLinks$/;

/** Lets the copy answer queries. Outside a squad, as for the rules, any squad's copy will do. */
function withCopy(token?: string, squadId?: string): Exchange {
  return mapExchange({
    onOperation(operation) {
      const member = token ? squadId && { token, squadId } : credentials.read()[0];
      if (!member || operation.kind !== 'query' || NEEDS_SERVER.test(operationName(operation.query))) return operation;
      return makeOperation('query', operation, { ...operation.context, fetch: fetchFromServerOrCopy(member) });
    },
  });
}

/** `Debrief-Squad` is only for a proxy, which sends all of a squad's requests to one instance. */
export function headersFor(language: string, token?: string, squadId?: string): Record<string, string> {
  return {
    'accept-language': language,
    ...(token && { authorization: `Bearer ${token}` }),
    ...(squadId && { 'debrief-squad': squadId }),
  };
}

export function createClient(language: string, token?: string, squadId?: string): Client {
  const client = new Client({
    url: '/graphql',
    exchanges: [...(token ? [lastAnswers(token)] : []), ...(isSite ? [] : [withCopy(token, squadId)]), fetchExchange],
    preferGetMethod: false,
    fetch: fetchFromHome,
    fetchOptions: { headers: headersFor(language, token, squadId) },
  });
  if (token) tokenOf.set(client, token);
  return client;
}

/** For a request outside the squad's layout, which has no client for this credential. */
export const clientFor = ({ token, squadId }: Credential): Client =>
  createClient(chosenLanguage.read(), token, squadId);
