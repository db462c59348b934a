import type { Language } from '@debrief/game';
import type { Caller } from '@debrief/squads';
import type { FastifyRequest } from 'fastify';
import type { Context as SocketContext } from 'graphql-ws';
import { languageOf } from './translate';

export interface RequestContext {
  readonly token: string | undefined;
  readonly language: Language;
  /** Set by the guard, for each root field. */
  caller?: Caller;
}

export function contextOf(source: FastifyRequest | SocketContext): RequestContext {
  const fields = 'headers' in source ? source.headers : (source.connectionParams ?? {});
  const authorization = fields.authorization ?? fields.Authorization;
  return {
    token: typeof authorization === 'string' ? /^Bearer +(\S+) *$/i.exec(authorization)?.[1] : undefined,
    language: languageOf(fields.language ?? fields['accept-language']),
  };
}
