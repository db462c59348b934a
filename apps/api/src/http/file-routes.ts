import { pipeline, Readable } from 'node:stream';
import { createGzip } from 'node:zlib';
import { say } from '@debrief/backups';
import { chunksOf, FILE_LIMITS, graphQLErrorOf, LimitExceeded, SquadArrival, SquadFiles } from '@debrief/engine';
import { Failure, type FailureCode } from '@debrief/journal';
import { Access, Authenticate, type Caller, type Role } from '@debrief/squads';
import type { INestApplicationContext } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { ConcurrencyLimit } from '../limits/concurrency-limit';
import { Quotas } from '../limits/quotas';
import { contextOf } from '../limits/request-context';
import { logFault } from '../ports/log';
import { checkUpload } from '../transfer/check-upload';
import { childProcessReader } from '../transfer/preview';
import { statusOf } from './http-failure-filter';

export interface FileOptions {
  /** Whether strangers may bring in a squad. */
  readonly uploads: boolean;
}

type Request = FastifyRequest<{ Params: { squadId: string } }>;

const statuses: Readonly<Record<FailureCode, number>> = {
  BAD_USER_INPUT: 400,
  RULE_VIOLATION: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  LIMIT_EXCEEDED: 413,
  UNAVAILABLE: 503,
};
const BUSY_SECONDS = 5;

/**
 * Files are too large for GraphQL. These routes take its tokens, and refuse in its shape.
 * `files` is a scope of their own, since they change how bodies are parsed.
 */
export function serveFiles(files: FastifyInstance, app: INestApplicationContext, { uploads }: FileOptions): void {
  const transfers = new ConcurrencyLimit(FILE_LIMITS.atOnceForASquad);
  const uploadChecks = new ConcurrencyLimit(1);
  const squadFiles = app.get(SquadFiles);

  /** Runs before the body is read, so that a stranger's is never held. */
  const admit = (role: Role) => async (request: Request, reply: FastifyReply) => {
    const caller = await app.get(QueryBus).execute(new Authenticate(contextOf(request).token));
    app.get(Access).require(caller, request.params.squadId, role);
    hold(transfers, caller.squad, reply);
    request.setDecorator('caller', caller);
  };
  const callerOf = (request: Request): Caller => request.getDecorator<Caller>('caller');

  files.decorateRequest('caller', null);
  files.removeAllContentTypeParsers();
  files.addContentTypeParser('*', { parseAs: 'buffer', bodyLimit: FILE_LIMITS.bytes }, (_, body, done) =>
    done(null, body),
  );
  files.setErrorHandler(refuse);

  files.post('/squads/:squadId/play-log', { onRequest: admit('player') }, async (request: Request, reply) => {
    const [context, bytes] = [contextOf(request), bytesOf(request)];
    const { previewRequests, bytesARequest } = FILE_LIMITS;
    await app.get(Quotas).countRequests(context, previewRequests + Math.floor(bytes.length / bytesARequest));
    const { 'content-type': contentType, 'debrief-dates': dates } = request.headers;
    const file = { bytes, contentType, dates, language: context.language };
    const json = await squadFiles.previewPlayLog(callerOf(request), file, childProcessReader(whenClosed(reply)));
    return reply.type('application/json').send(json);
  });

  for (const sheet of ['plays', 'moments'] as const) {
    files.get(`/squads/:squadId/${sheet}.csv`, { onRequest: admit('viewer') }, (request: Request, reply) => {
      const zone = request.headers['debrief-time-zone']?.toString();
      const text = squadFiles.csv(callerOf(request), sheet, contextOf(request).language, zone);
      return attach(reply, `${sheet}.csv`, 'text/csv; charset=utf-8', Readable.from(text));
    });
  }

  files.get('/squads/:squadId/squad.jsonl.gz', { onRequest: admit('owner') }, async (request: Request, reply) => {
    const zipped = pipeline(await squadFiles.squad(callerOf(request)), createGzip(), () => undefined);
    return attach(reply, 'squad.jsonl.gz', 'application/gzip', zipped);
  });

  const admitStranger = async (request: FastifyRequest, reply: FastifyReply): Promise<void> => {
    if (!uploads) throw new Failure('FORBIDDEN', say('backup.no-uploads'));
    hold(transfers, 'strangers', reply);
    await app.get(Quotas).countSquad(request.raw);
  };
  files.post('/squads', { onRequest: admitStranger }, (request) => {
    const source = { open: () => chunksOf(bytesOf(request)), mostBytes: FILE_LIMITS.unzippedBytes };
    // The file has come, and a slow host may work on it for longer than a connection may otherwise be silent.
    request.socket.setTimeout(0);
    // Held until the work ends, which goes on if its client leaves.
    const free = take(uploadChecks, '');
    const [commandId, { token }] = [request.headers['debrief-command-id']?.toString(), contextOf(request)];
    return app.get(SquadArrival).receive(source, { check: checkUpload, commandId, token }).finally(free);
  });
}

function take(slots: ConcurrencyLimit, key: string): () => void {
  const free = slots.take(key);
  if (!free) throw new LimitExceeded(say('backup.busy'), BUSY_SECONDS);
  return free;
}

function hold(slots: ConcurrencyLimit, key: string, { raw }: FastifyReply): void {
  const free = take(slots, key);
  if (raw.closed) free();
  else raw.once('close', free);
}

function whenClosed({ raw }: FastifyReply): AbortSignal {
  const closed = new AbortController();
  if (raw.closed) closed.abort();
  else raw.once('close', () => closed.abort());
  return closed.signal;
}

function bytesOf({ body }: FastifyRequest): Uint8Array {
  return body instanceof Uint8Array ? body : new Uint8Array();
}

function attach(reply: FastifyReply, name: string, type: string, content: Readable): FastifyReply {
  content.once('error', logFault);
  return reply.type(type).header('content-disposition', `attachment; filename="${name}"`).send(content);
}

function refuse(error: unknown, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const status = statusOf(error);
  const unread =
    status === 413
      ? new LimitExceeded(say('backup.over-limit', { mib: FILE_LIMITS.bytes / 2 ** 20 }))
      : new Failure('BAD_USER_INPUT', say('backup.not-a-body'));
  const failure = status < 500 ? unread : error;
  const retryAfter = failure instanceof LimitExceeded && failure.retryAfter;
  if (retryAfter) void reply.header('retry-after', retryAfter);
  return reply
    .code(retryAfter ? 429 : statuses[failure instanceof Failure ? failure.code : 'UNAVAILABLE'])
    .type('application/json')
    .removeHeader('content-disposition')
    .send({ errors: [graphQLErrorOf(failure, contextOf(request).language)] });
}
