import { counts, type Verdict } from './audit';

/** For each challenge that a squad has earned, how many audits earn it. It stands as long as one does. */
export type Progress = Readonly<Partial<Record<string, number>>>;

interface Judged {
  readonly challenge: string;
  readonly verdict: Verdict;
}

export function replaceAudits(progress: Progress, gone: readonly Judged[], come: readonly Judged[]): Progress {
  const totals = new Map(Object.entries(progress));
  const add = (audits: readonly Judged[], step: number): void => {
    for (const { challenge, verdict } of audits) {
      if (counts(verdict)) totals.set(challenge, (totals.get(challenge) ?? 0) + step);
    }
  };
  add(gone, -1);
  add(come, 1);
  return Object.fromEntries([...totals].filter(([, total]) => total));
}

export function earnedPoints(challenge: { readonly id: string; readonly points: number }, progress: Progress): number {
  return progress[challenge.id] ? challenge.points : 0;
}
