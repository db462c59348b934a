import type { DataOptions } from '../data-folder';
import { runInBackground } from './run';

/** The checks that opening a large store leaves undone, made beside whatever this process does meanwhile. */
export interface LateCheck {
  /** Whether the projections were intact. It is known long before `log` is. */
  readonly projections: Promise<boolean>;
  /** Resolves once the log is known to be sound, and rejects if it is not. */
  readonly log: Promise<void>;
  /** How much of the log has been checked, from 0 to 1. */
  share(): number;
  /** What is unsettled by then never settles. */
  stop(): Promise<void>;
}

/** `onTrust` is false in a rebuild, whose projections need no check and wait for that of the log. */
export function startLateCheck(options: DataOptions, onTrust: boolean): LateCheck {
  const stopping = new AbortController();
  let share = 0;
  let judge: (intact: boolean) => void;
  const judged = new Promise<boolean>((resolve) => (judge = resolve));
  const running = runInBackground(
    options,
    { type: 'check', projections: onTrust },
    {
      signal: stopping.signal,
      urgent: !onTrust,
      hear(news) {
        if (news.type === 'progress') share = news.share;
        if (news.type === 'projections') judge(news.intact);
      },
    },
  );
  return {
    projections: onTrust ? judged : Promise.resolve(true),
    log: running.catch((error: unknown) => {
      if (!stopping.signal.aborted) throw error;
      return new Promise<void>(() => undefined);
    }),
    share: () => share,
    async stop() {
      stopping.abort();
      await Promise.allSettled([running]);
    },
  };
}
