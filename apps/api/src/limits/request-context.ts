import type { IncomingMessage } from 'node:http';
import { languageOf, type RequestContext } from '@debrief/engine';
import type { FastifyRequest } from 'fastify';

export interface HttpContext extends RequestContext {
  /** Over WebSocket, the request that opened the socket. */
  readonly request: IncomingMessage;
}

export function contextOf({ raw }: FastifyRequest): HttpContext {
  return contextFrom(raw.headers, raw);
}

/** The fields are HTTP headers, or a socket's connection parameters. */
export function contextFrom(fields: Readonly<Record<string, unknown>>, request: IncomingMessage): HttpContext {
  const authorization = fields.authorization ?? fields.Authorization;
  return {
    token: typeof authorization === 'string' ? /^Bearer +(\S+) *$/i.exec(authorization)?.[1] : undefined,
    language: languageOf(fields.language ?? fields['accept-language']),
    request,
  };
}
