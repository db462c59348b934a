import type { IncomingMessage } from 'node:http';
import { contextFrom, type RequestContext } from '@debrief/engine';
import type { FastifyRequest } from 'fastify';

export interface HttpContext extends RequestContext {
  /** Over WebSocket, the request that opened the socket. */
  readonly request: IncomingMessage;
}

export function contextOf({ raw }: FastifyRequest): HttpContext {
  return { ...contextFrom(raw.headers), request: raw };
}
