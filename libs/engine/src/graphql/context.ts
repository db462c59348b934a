import type { IncomingMessage } from 'node:http';
import type { Language } from '@debrief/game';
import type { Caller } from '@debrief/squads';
import type { FastifyRequest } from 'fastify';
import type { CostCounter } from '../limits/cost-counter';
import { languageOf } from './translate';

export interface RequestContext {
  readonly token: string | undefined;
  readonly language: Language;
  /** Over WebSocket, the one that opened the socket. */
  readonly request: IncomingMessage;
  /** Set by the guard, for each root field. */
  caller?: Caller;
  /** Set for each execution. */
  meter?: CostCounter;
  /** The result of each command of a mutation, by its key in the reply. */
  commands?: Map<string | number, unknown>;
}

export function contextOf({ raw }: FastifyRequest): RequestContext {
  return contextFrom(raw.headers, raw);
}

/** The fields are HTTP headers, or a socket's connection parameters. */
export function contextFrom(fields: Readonly<Record<string, unknown>>, request: IncomingMessage): RequestContext {
  const authorization = fields.authorization ?? fields.Authorization;
  return {
    token: typeof authorization === 'string' ? /^Bearer +(\S+) *$/i.exec(authorization)?.[1] : undefined,
    language: languageOf(fields.language ?? fields['accept-language']),
    request,
  };
}
