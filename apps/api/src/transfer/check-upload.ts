import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { say, type FileSource } from '@debrief/backups';
import type { CheckedSquad } from '@debrief/engine';
import { fieldAt } from '@debrief/event-store';
import { Failure, parseStoredJson } from '@debrief/journal';
import { log } from '../ports/log';

const CHECK_HEAP_MB = 384;
const CHECK_MS = 100_000;

/** Throws unless the squad can be projected. `timeout` is in milliseconds, and 0 is none. */
export async function checkUpload(source: FileSource, timeout = CHECK_MS): Promise<CheckedSquad> {
  const args = [`--max-old-space-size=${CHECK_HEAP_MB}`, join(__dirname, 'upload-process.js')];
  const running = promisify(execFile)(process.execPath, args, { timeout, killSignal: 'SIGKILL', maxBuffer: Infinity });
  // If the file does not get through, the check fails and says so.
  if (running.child.stdin) pipeline(source.open(), running.child.stdin).catch(() => undefined);
  try {
    return parseStoredJson<CheckedSquad>((await running).stdout);
  } catch (error) {
    log.info({ err: error }, 'An uploaded squad could not be projected');
    const slow = fieldAt(error, 'killed') === true;
    throw slow
      ? new Failure('LIMIT_EXCEEDED', say('backup.slow'))
      : new Failure('BAD_USER_INPUT', say('backup.unplayable'));
  }
}
