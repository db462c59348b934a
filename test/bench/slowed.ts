import { execFileSync } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import { processesOf } from '../browser/chromium.cjs';

const RUN_MS = 5;
const SLOWER = 4;

/**
 * Does some work while a group of processes runs for only one part of the time in `times`: it is stopped and continued
 * many times a second. Chromium's own throttling slows the page alone, and not its workers.
 */
export async function slowed<Result>(group: number, times: number, work: () => Promise<Result>): Promise<Result> {
  let isOver = false;
  const resume = () => process.kill(-group, 'SIGCONT');

  async function stopAndGo() {
    // Timers are late, so what is owed is carried from one round to the next.
    for (let owed = 0; !isOver;) {
      const began = performance.now();
      await pause(RUN_MS);
      process.kill(-group, 'SIGSTOP');
      const stopped = performance.now();
      owed += (stopped - began) * (times - 1);
      await pause(Math.max(0, owed));
      resume();
      owed -= performance.now() - stopped;
    }
  }

  const slowing = stopAndGo();
  try {
    return await work();
  } finally {
    isOver = true;
    await slowing;
  }
}

/** Gives how to do some work while every thread of a browser runs at a quarter of its speed. */
export async function slowerOf(context) {
  // Playwright gives each browser a process group of its own, which a wrapper script may lead.
  const { id } = (await processesOf(context)).find(({ type }) => type === 'browser');
  const group = Number(execFileSync('ps', ['-o', 'pgid=', '-p', String(id)], { encoding: 'utf8' }));
  return (work) => slowed(group, SLOWER, work);
}
