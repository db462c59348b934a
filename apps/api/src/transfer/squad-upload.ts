import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { planRestore, readHeader, readSquad, restoreSquad, say, type FileSource } from '@debrief/backups';
import { fieldAt } from '@debrief/event-store';
import { Failure, Projector, parseStoredJson } from '@debrief/journal';
import { hashSecret, anonymousIdGenerator, SquadsProjection } from '@debrief/squads';
import type { INestApplicationContext } from '@nestjs/common';
import { log } from '../ports/log';
import type { UploadReport } from './upload-process';

const CHECK_HEAP_MB = 384;
const CHECK_MS = 100_000;

/** What a device keeps to get into a squad. */
export interface SquadAccess {
  readonly squadId: string;
  readonly token: string;
  readonly name: string;
  readonly example: boolean;
}

/** Throws unless the squad can be projected. `timeout` is in milliseconds, and 0 is none. */
export async function checkUpload(source: FileSource, timeout: number): Promise<UploadReport> {
  const args = [`--max-old-space-size=${CHECK_HEAP_MB}`, join(__dirname, 'upload-process.js')];
  const running = promisify(execFile)(process.execPath, args, { timeout, killSignal: 'SIGKILL', maxBuffer: Infinity });
  // If the file does not get through, the check fails and says so.
  if (running.child.stdin) pipeline(source.open(), running.child.stdin).catch(() => undefined);
  try {
    return parseStoredJson<UploadReport>((await running).stdout);
  } catch (error) {
    log.info({ err: error }, 'An uploaded squad could not be projected');
    const slow = fieldAt(error, 'killed') === true;
    throw slow
      ? new Failure('LIMIT_EXCEEDED', say('backup.slow'))
      : new Failure('BAD_USER_INPUT', say('backup.unplayable'));
  }
}

/**
 * Brings in a squad's download for a stranger, who becomes its owner. It never adds to a squad that is here: the chain
 * is not signed, so whoever has seen its end could write more of it.
 */
export async function receiveSquad(
  app: INestApplicationContext,
  source: FileSource,
  commandId: string | undefined,
): Promise<SquadAccess> {
  const [projector, squads] = [app.get(Projector), app.get(SquadsProjection)];
  const { store, directory } = projector;
  const { squad: squadId } = await readHeader(source);
  if (squadId === null) throw new Failure('BAD_USER_INPUT', say('backup.whole-server'));
  const token = anonymousIdGenerator(commandId, `arrival of ${squadId}`).secret('token');
  if (await squads.lookUpSecret('token', token)) {
    const { name, example } = squads.get(squadId);
    return { squadId, token, name, example };
  }
  if (directory.squadOf('stream', `squad-${squadId}`)) throw new Failure('CONFLICT', say('backup.already-here'));

  const isTaken = (hash: string): boolean => directory.squadOf('secret', hash) !== undefined;
  const plan = await planRestore(readSquad(source, squadId, { isTaken }), store);
  const { name, example, owner, additions } = await checkUpload(source, CHECK_MS);
  const body = { type: 'DeviceLinked', member: owner, invitation: '', tokenHash: hashSecret(token) };
  const ownersToken = { stream: `squad-${squadId}`, by: owner, type: body.type, body, secret: null };
  await restoreSquad(readSquad(source, squadId), plan, [...additions, ownersToken], store);
  await projector.catchUp();
  return { squadId, token, name, example };
}
