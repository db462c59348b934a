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

/** Only projections that are `onTrust` need a check. A rebuild waits for that of the log, which makes it `urgent`. */
export function startLateCheck(
  options: DataOptions,
  { onTrust, urgent }: { onTrust: boolean; urgent: boolean },
): LateCheck {
  const stopping = new AbortController();
  let share = 0;
  let judge: (intact: boolean) => void;
  const judged = new Promise<boolean>((resolve) => (judge = resolve));
  const running = runInBackground(
    options,
    { type: 'check', projections: onTrust },
    {
      signal: stopping.signal,
      urgent,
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
