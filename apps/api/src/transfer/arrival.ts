import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { planRestore, readHeader, readSquad, restoreSquad, say, type Source } from '@debrief/backups';
import { arrivalStream } from '@debrief/campaigns';
import { EventStore } from '@debrief/event-store';
import { Failure, Projector, revive } from '@debrief/journal';
import { hashSecret, mintForStranger, SquadsProjection } from '@debrief/squads';
import type { INestApplicationContext } from '@nestjs/common';
import { log } from '../log';
import type { TrialReport } from './trial';

const TRIAL_HEAP_MB = 384;

/** What a device keeps to get into a squad. */
export interface Pass {
  readonly squadId: string;
  readonly token: string;
  readonly name: string;
  readonly example: boolean;
}

/** Throws unless the squad can be projected. `timeout` is in milliseconds, and 0 is none. */
export async function trialOf(source: Source, timeout: number): Promise<TrialReport> {
  const folder = await mkdtemp(join(tmpdir(), 'debrief-trial-'));
  const file = join(folder, 'squad');
  try {
    await writeFile(file, source.open());
    const args = [`--max-old-space-size=${TRIAL_HEAP_MB}`, join(__dirname, 'trial.js'), file, folder];
    const env = { ...process.env, EVENTSTORE_URL: '' };
    await promisify(execFile)(process.execPath, args, { env, timeout, killSignal: 'SIGKILL' }).catch(
      (error: unknown) => {
        log.info({ err: error }, 'A squad failed its trial');
        const slow = error instanceof Error && 'killed' in error && error.killed === true;
        throw slow
          ? new Failure('LIMIT_EXCEEDED', say('backup.slow'))
          : new Failure('BAD_USER_INPUT', say('backup.unplayable'));
      },
    );
    const report = revive<TrialReport>(await readFile(`${file}.report`, 'utf8'));
    const mark = {
      stream: arrivalStream.streamOf(report.id),
      by: report.owner,
      body: { type: 'SquadArrived' },
      secret: null,
    };
    return { ...report, additions: [mark, ...report.additions] };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

const TRIAL_MS = 100_000;

/**
 * Brings in a squad's download for a stranger, who becomes its owner. It never adds to a squad that is here: the chain
 * is not signed, so whoever has seen its end could write more of it.
 */
export async function receiveSquad(
  app: INestApplicationContext,
  source: Source,
  commandId: string | undefined,
): Promise<Pass> {
  const [store, projector, squads] = [app.get(EventStore), app.get(Projector), app.get(SquadsProjection)];
  const { squad: squadId } = await readHeader(source);
  if (squadId === null) throw new Failure('BAD_USER_INPUT', say('backup.whole-server'));
  const token = mintForStranger(commandId, `arrival of ${squadId}`).secret('token');
  await projector.catchUp();
  const here = squads.find(squadId);
  if (here && squads.holder('token', hashSecret(token)))
    return { squadId, token, name: here.name, example: here.example };
  if (here) throw new Failure('CONFLICT', say('backup.already-here'));

  const isTaken = (hash: string): boolean => !!(squads.holder('token', hash) ?? squads.holder('code', hash));
  const plan = await planRestore(readSquad(source, squadId, isTaken), store);
  const { name, example, owner, additions } = await trialOf(source, TRIAL_MS);
  const body = { type: 'DeviceLinked', member: owner, invitation: '', tokenHash: hashSecret(token) };
  const wayIn = { stream: `squad-${squadId}`, by: owner, body, secret: null };
  await restoreSquad(readSquad(source, squadId), plan, [...additions, wayIn], store);
  await projector.catchUp();
  return { squadId, token, name, example };
}
