import { setTimeout as pause } from 'node:timers/promises';

const RUN_MS = 5;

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
