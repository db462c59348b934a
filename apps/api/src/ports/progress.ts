/** The least time between two reports, and before the first, so that a short job says nothing. */
const EVERY_MS = { terminal: 500, elsewhere: 5000 };
const CLEAR_LINE = '\r\x1b[K';

/**
 * Tells on standard error how far a long job is: in place on a terminal, and elsewhere in plain lines.
 * `share` is asked for the part that is done, from 0 to 1.
 */
export async function withProgress<Result>(doing: string, share: () => number, job: Promise<Result>): Promise<Result> {
  const { stderr } = process;
  let clear = '';
  const show = (): void => {
    const line = `${doing}: ${Math.floor(100 * Math.min(share(), 1))}%`;
    if (stderr.isTTY) clear = CLEAR_LINE;
    stderr.write(clear ? clear + line : `${line}\n`);
  };
  const timer = setInterval(show, stderr.isTTY ? EVERY_MS.terminal : EVERY_MS.elsewhere).unref();
  try {
    return await job;
  } finally {
    clearInterval(timer);
    if (clear) stderr.write(clear);
  }
}
