import { formatError, LimitExceeded, refusalOf } from '@debrief/engine';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { GraphQLError } from 'graphql';
import { checkVariables } from '../limits/query-limiter';
import { contextOf } from '../limits/request-context';
import type { RequestLimiter } from '../limits/request-limiter';

/** The dashboard's files, and what monitors ask. */
const UNLIMITED_ROUTES = new Set(['/*', '/health', '/metrics']);

/** Holds every other route to the limits. */
export function addLimitHooks(fastify: FastifyInstance, limiter: RequestLimiter): void {
  async function unlessRefused(
    request: FastifyRequest,
    reply: FastifyReply,
    check: () => Promise<void>,
  ): Promise<void> {
    try {
      await check();
    } catch (error) {
      limiter.metrics.turnedAway.inc();
      if (error instanceof LimitExceeded && error.retryAfter) void reply.header('retry-after', error.retryAfter);
      const errors = [formatError(refusalOf(error, contextOf(request).language).toJSON())];
      await reply.code(statusOf(error)).send({ errors });
    }
  }

  fastify.addHook('onRequest', (request, reply) =>
    unlessRefused(request, reply, async () => {
      if (UNLIMITED_ROUTES.has(request.routeOptions.url ?? '/*')) return;
      onReplyEnd(request, reply, limiter.inFlight.accept());
      void reply.header('cache-control', 'no-store');
      await limiter.quotas.countRequests(contextOf(request));
    }),
  );

  fastify.addHook('preHandler', (request, reply) =>
    unlessRefused(request, reply, async () => {
      if (request.routeOptions.url !== '/graphql') return;
      const { query, variables } = operationOf(request);
      if (typeof query === 'string') await limiter.checkOperation(contextOf(request), query, variables);
      else checkVariables(variables);
    }),
  );

  fastify.addHook('onSend', async (request, reply, payload) => {
    if (typeof payload === 'string' || Buffer.isBuffer(payload))
      onReplyEnd(request, reply, limiter.unsentReplies.hold(request.socket, payload.length));
    return payload;
  });
}

function statusOf(error: unknown): number {
  if (error instanceof LimitExceeded) return error.retryAfter ? 429 : 400;
  return error instanceof GraphQLError ? 400 : 503;
}

/** Apollo reads a GET's operation from its address, and refuses whatever is malformed there. */
function operationOf({ method, body, query }: FastifyRequest): { query?: unknown; variables?: unknown } {
  const fields = method === 'POST' ? body : query;
  return typeof fields === 'object' && fields !== null ? fields : {};
}

/** A reply that waits behind another on its connection is not told when that closes. */
function onReplyEnd({ socket }: FastifyRequest, { raw }: FastifyReply, then: () => void): void {
  if (socket.destroyed) {
    then();
    return;
  }
  let told = false;
  const over = (): void => {
    socket.off('close', over);
    if (!told) then();
    told = true;
  };
  raw.once('close', over);
  socket.setMaxListeners(0).once('close', over);
}
