import { Failure } from '@debrief/journal';
import { hashSecret, SquadsProjection } from '@debrief/squads';
import fastifyRateLimit from '@fastify/rate-limit';
import fastifyStatic from '@fastify/static';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyInstance } from 'fastify';
import { ApiModule } from '../graphql/api.module';
import { contextOf } from '../graphql/context';
import { graphQLErrorOf } from '../graphql/errors';
import { languageOf } from '../graphql/translate';
import { dashboardFolder, version } from '../installation';
import { say } from '../locales/say';
import type { Storage } from '../storage';

export async function createServer(storage: Storage, rateLimit: number): Promise<NestFastifyApplication> {
  const adapter = new FastifyAdapter({ forceCloseConnections: 'idle' });
  const root = { module: ApiModule, imports: storage.modules };
  const app = await NestFactory.create<NestFastifyApplication>(root, adapter, { logger: false, abortOnError: false });
  const fastify = app.getHttpAdapter().getInstance();
  if (rateLimit) await limitRate(fastify, rateLimit, app.get(SquadsProjection));
  serveHealth(fastify, storage);
  await serveDashboard(fastify);
  return app.init();
}

async function limitRate(fastify: FastifyInstance, max: number, squads: SquadsProjection): Promise<void> {
  await fastify.register(fastifyRateLimit, { global: false });
  const count = fastify.createRateLimit({
    max,
    timeWindow: 60_000,
    // Only a token that we issued has a count of its own, or each made-up one would start afresh.
    keyGenerator(request) {
      const hash = hashSecret(contextOf(request).token ?? '');
      return squads.holder('token', hash) ? hash : request.ip;
    },
  });
  fastify.addHook('onRequest', async (request, reply) => {
    if (request.routeOptions.url !== '/graphql') return;
    const limit = await count(request);
    if (limit.isAllowed || !limit.isExceeded) return;
    const failure = new Failure('LIMIT_EXCEEDED', say('api.too-fast', { seconds: limit.ttlInSeconds }));
    const errors = [graphQLErrorOf(failure, languageOf(request.headers['accept-language']))];
    await reply.code(429).header('retry-after', limit.ttlInSeconds).send({ errors });
  });
}

function serveHealth(fastify: FastifyInstance, { projector }: Storage): void {
  fastify.get('/health', (_, reply) =>
    projector.catchUp().then(
      () => ({ status: 'ready', version }),
      () => reply.code(503).send({ status: 'unavailable', version }),
    ),
  );
}

/** Every screen has its own URL, so any path that is not a file gets the page. */
async function serveDashboard(fastify: FastifyInstance): Promise<void> {
  await fastify.register(fastifyStatic, { root: dashboardFolder, serve: false });
  fastify.get<{ Params: { '*': string } }>('/*', ({ params: { '*': path } }, reply) => {
    if (path.startsWith('assets/')) return reply.sendFile(path, { maxAge: '1y', immutable: true });
    return reply.sendFile(/^[\w-]+\.\w+$/.test(path) ? path : 'index.html');
  });
}
