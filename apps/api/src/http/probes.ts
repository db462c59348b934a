import { setTimeout as sleep } from 'node:timers/promises';
import type { Projector } from '@debrief/journal';
import type { FastifyInstance } from 'fastify';
import type { RequestLimiter } from '../limits/request-limiter';
import { version } from '../ports/installation';

/** A monitor gives up sooner than a silent store does. */
const PATIENCE_MS = 3000;

/** What monitors and load balancers ask. */
export function serveProbes(fastify: FastifyInstance, projector: Projector, limiter: RequestLimiter): void {
  const { store } = projector;

  async function status(): Promise<'ready' | 'stopping' | 'unavailable'> {
    if (limiter.inFlight.isDraining) return 'stopping';
    const works = projector.catchUp().then(() => store.hasRoom());
    return (await inTime(works)) ? 'ready' : 'unavailable';
  }

  fastify.get('/health', async (_, reply) => {
    const found = await status();
    return reply
      .code(found === 'ready' ? 200 : 503)
      .header('cache-control', 'no-store')
      .send({ status: found, version });
  });

  fastify.get('/metrics', async (_, reply) => {
    const { metrics } = limiter;
    metrics.storeUp.set(Number(await inTime(measureLag(), 2 * PATIENCE_MS)));
    return reply.type(metrics.registry.contentType).send(await metrics.registry.metrics());
  });

  async function measureLag(): Promise<boolean> {
    const end = await store.lastPosition();
    const stopTimer = limiter.metrics.projectionLag.startTimer();
    const reached = await inTime(projector.catchUp(end).then(() => true));
    stopTimer();
    return reached && store.hasRoom();
  }
}

function inTime(works: Promise<boolean>, ms = PATIENCE_MS): Promise<boolean> {
  return Promise.race([works.catch(() => false), sleep(ms, false, { ref: false })]);
}
