import { fork } from 'node:child_process';
import { constants, getPriority, setPriority } from 'node:os';
import { join } from 'node:path';
import { CannotRun } from '@debrief/journal';
import type { DataOptions } from '../data-folder';
import type { Job, News } from './child';

export interface Running {
  readonly signal: AbortSignal;
  /** Someone is waiting for it. Otherwise it gives way to the server. */
  readonly urgent?: boolean;
  readonly hear?: (news: News) => void;
}

/** The job found nothing wrong, and did not finish. */
export class CutShort extends CannotRun {}

/** Nearly all that the child makes is garbage at once, and V8 would let that take tens of megabytes. */
const SMALL_HEAP = '--optimize-for-size';

/**
 * Does a job in a process of its own. A thread would not do: it cannot be stopped inside SQLite, and
 * reading a database as a plain file would release this process's locks on it. It settles once the process has ended.
 */
export function runInBackground(
  { data, namespace }: DataOptions,
  job: Job,
  { signal, urgent, hear }: Running,
): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const child = fork(join(__dirname, 'child.js'), [JSON.stringify([{ data, namespace }, job])], {
      execArgv: [SMALL_HEAP],
      env: { ...process.env, SQLITE_USE_URI: '1' },
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
      signal,
      killSignal: 'SIGKILL',
    });
    if (child.pid && !urgent) giveWay(child.pid);

    let failure: CannotRun | null | undefined;
    child.on('message', (news: News) => {
      if (news.type === 'end') failure = news.failure === null ? null : new CannotRun(news.failure);
      else if (!signal.aborted) hear?.(news);
    });
    child.on(
      'error',
      (error) => (failure = new CutShort(`Cannot run a second process to read the log: ${error.message}.`)),
    );
    child.on('close', (code, killedBy) => {
      if (failure === null) resolve();
      else reject(failure ?? new CutShort(`The process that reads the log ended early (${killedBy ?? code}).`));
    });
  });
}

function giveWay(pid: number): void {
  try {
    setPriority(pid, Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  } catch {
    // Some sandboxes forbid it, and the job is as good at any priority.
  }
}
