import { say as sayOfBackups, type FileSource } from '@debrief/backups';
import {
  checkSquadFile,
  chunksOf,
  contextFrom,
  FILE_LIMITS,
  graphQLErrorOf,
  previewPlayLog,
  say,
  SquadArrival,
  SquadFiles,
  withEngine,
  type CheckedSquad,
} from '@debrief/engine';
import { MemoryStore } from '@debrief/event-store';
import { Failure } from '@debrief/journal';
import { Access, Authenticate, type Caller, type Role } from '@debrief/squads';
import type { INestApplicationContext } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { browserPorts } from '../engine/engine';
import { blobOf, gzip } from '../ports/gzip';
import type { HostReply, HostRequest } from '../protocol';

/** The routes that a server has under `/files`, and a squad's file as plain text, for a phone's share sheet. */
export async function serveFile(app: INestApplicationContext, request: HostRequest): Promise<HostReply> {
  try {
    const content = await contentOf(app, request);
    return { status: 200, body: content instanceof Blob ? content : JSON.stringify(content) };
  } catch (error) {
    const errors = [graphQLErrorOf(error, contextFrom(request.headers).language)];
    return { status: 400, body: JSON.stringify({ errors }) };
  }
}

async function contentOf(app: INestApplicationContext, { path, headers, body = '' }: HostRequest): Promise<object> {
  const { token, language } = contextFrom(headers);
  const [, squad = '', file] = /^\/files\/squads\/([^/]+)\/(.+)/.exec(path) ?? [];
  const [files, bytes] = [app.get(SquadFiles), new Uint8Array(await new Blob([body]).arrayBuffer())];
  async function admit(role: Role): Promise<Caller> {
    const caller = await app.get(QueryBus).execute(new Authenticate(token));
    app.get(Access).require(caller, squad, role);
    return caller;
  }

  switch (file ?? path) {
    case '/files/squads': {
      const source = { open: () => chunksOf(bytes), mostBytes: FILE_LIMITS.unzippedBytes };
      return app
        .get(SquadArrival)
        .receive(source, { check, commandId: headers['debrief-command-id'], isTrusted: true });
    }
    case 'squad.jsonl':
    case 'squad.jsonl.gz': {
      const text = await blobOf(await files.squad(await admit('owner')));
      return file === 'squad.jsonl' ? text : gzip(text);
    }
    case 'plays.csv':
    case 'moments.csv': {
      const sheet = file === 'plays.csv' ? 'plays' : 'moments';
      return blobOf(files.csv(await admit('viewer'), sheet, language, headers['debrief-time-zone']));
    }
    case 'play-log':
      return files.previewPlayLog(
        await admit('player'),
        { bytes, contentType: headers['content-type'], dates: headers['debrief-dates'], language },
        previewPlayLog,
      );
    default:
      throw new Failure('NOT_FOUND', say('api.no-such-page'));
  }
}

async function check(source: FileSource): Promise<CheckedSquad> {
  try {
    return await withEngine(await browserPorts('device', new MemoryStore()), (app) => checkSquadFile(app, source));
  } catch {
    throw new Failure('BAD_USER_INPUT', sayOfBackups('backup.unplayable'));
  }
}
