import type { FastifyInstance } from 'fastify';
import type { Gate } from '../http/gate';
import { version } from '../installation';
import type { Storage } from '../storage';

/** What monitors and load balancers ask. */
export function serveProbes(fastify: FastifyInstance, { store, projector }: Storage, gate: Gate): void {
  async function status(): Promise<'ready' | 'stopping' | 'unavailable'> {
    if (gate.inFlight.isDraining) return 'stopping';
    const works = await projector.catchUp().then(
      () => store.hasRoom(),
      () => false,
    );
    return works ? 'ready' : 'unavailable';
  }

  fastify.get('/health', async (_, reply) => {
    const found = await status();
    return reply
      .code(found === 'ready' ? 200 : 503)
      .header('cache-control', 'no-store')
      .send({ status: found, version });
  });

  fastify.get('/metrics', async (_, reply) => reply.type(gate.metrics.contentType).send(await gate.metrics.scrape()));
}
