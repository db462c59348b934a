import type { Server, Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS, type Ports } from '@debrief/engine';
import { Projector } from '@debrief/journal';
import fastifyStatic from '@fastify/static';
import { NestFactory } from '@nestjs/core';
import { QueryBus } from '@nestjs/cqrs';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyInstance } from 'fastify';
import type { QuotaOptions } from '../limits/quotas';
import { RequestLimiter } from '../limits/request-limiter';
import { watchCommands } from '../monitoring/commands';
import { dashboardFolder } from '../ports/installation';
import { forPhones, type AddressOptions } from './addresses';
import { ApiModule } from './api.module';
import { serveFeats } from './feat-routes';
import { serveFiles, type FileOptions } from './file-routes';
import { addSecurityHeaders } from './headers';
import { HttpFailureFilter } from './http-failure-filter';
import { addLimitHooks } from './limit-hooks';
import { serveProbes } from './probes';
import { serveSignInCookies } from './sign-in-cookies';
import { serveSockets } from './websocket-server';

export interface HttpServer {
  readonly app: NestFastifyApplication;
  /** Finishes the requests that it has accepted, and refuses new ones meanwhile. */
  stop(): Promise<void>;
}

const DRAIN_MS = 25_000;
const GOODBYE_MS = 1000;
const REQUEST_MS = 300_000;
const SILENCE_MS = 120_000;

export async function createServer(
  ports: Ports,
  options: AddressOptions & QuotaOptions & FileOptions,
): Promise<HttpServer> {
  const adapter = new FastifyAdapter({
    forceCloseConnections: 'idle',
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: REQUEST_MS,
    connectionTimeout: SILENCE_MS,
  });
  const fastify = adapter.getInstance<FastifyInstance>();
  const hostPorts: Ports = {
    ...ports,
    origins: () => {
      const { origin } = forPhones(fastify.server, options);
      return { lanOrigin: origin, publicOrigin: options.publicUrl ? origin : null };
    },
    watchCommands: (schema) => watchCommands(schema, limiter.metrics, limiter.inFlight),
  };
  const root = ApiModule.forRoot(hostPorts, options);
  const app = await NestFactory.create<NestFastifyApplication>(root, adapter, { logger: false, abortOnError: false });
  const limiter: RequestLimiter = new RequestLimiter(app);
  app.useGlobalFilters(new HttpFailureFilter());
  addSecurityHeaders(fastify.server);
  addLimitHooks(fastify, limiter);
  serveProbes(fastify, app.get(Projector), limiter);
  serveSignInCookies(fastify, app.get(QueryBus));
  await fastify.register(async (files) => serveFiles(files, app, options), { prefix: '/files' });
  serveFeats(fastify, app.get(QueryBus), options);
  leadToExplorer(fastify);
  await serveDashboard(fastify);
  await app.init();

  const closeSockets = serveSockets(fastify.server, limiter);
  const connections = openConnections(fastify.server);
  return {
    app,
    async stop() {
      await limiter.inFlight.drain(DRAIN_MS);
      closeSockets();
      const closed = app.close();
      // A sleeping phone never answers the closing handshake, and a browser keeps spare connections that send nothing.
      await Promise.race([closed, sleep(GOODBYE_MS, undefined, { ref: false })]);
      for (const connection of connections) connection.destroy();
      await closed;
    },
  };
}

/** Node's `closeAllConnections` leaves out those that became WebSockets. */
function openConnections(server: Server): ReadonlySet<Socket> {
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => sockets.add(socket.once('close', () => sockets.delete(socket))));
  return sockets;
}

/** For a person who opens the API's address in a browser. */
function leadToExplorer(fastify: FastifyInstance): void {
  fastify.addHook('onRequest', async ({ method, url, headers: { accept } }, reply) => {
    if (method === 'GET' && url === '/graphql' && accept?.includes('text/html')) await reply.redirect('/explorer');
  });
}

/** Every screen has its own URL, so any path that is not a file gets the page. */
async function serveDashboard(fastify: FastifyInstance): Promise<void> {
  await fastify.register(fastifyStatic, { root: dashboardFolder, serve: false, preCompressed: true });
  fastify.get<{ Params: { '*': string } }>('/*', ({ params: { '*': path } }, reply) => {
    if (path.startsWith('assets/')) return reply.sendFile(path, { maxAge: '1y', immutable: true });
    return reply.sendFile(/^[\w-]+\.\w+$/.test(path) ? path : 'index.html');
  });
}
