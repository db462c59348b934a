import { verdictCounts, type Verdict } from './audit';
import type { Challenge } from './challenge';

/** For each challenge, or box of one, that a squad has earned, how many audits earn it. It stands as long as one does. */
export type Progress = Readonly<Partial<Record<string, number>>>;

interface Judged {
  readonly challenge: string;
  readonly box: string | null;
  readonly verdict: Verdict;
}

function keyOf(challenge: string, box: string | null): string {
  return box === null ? challenge : `${challenge}/${box}`;
}

export function replaceAudits(
  progress: Progress,
  gone: readonly Judged[],
  come: readonly Judged[],
  provenOnly = false,
): Progress {
  const totals = new Map(Object.entries(progress));
  const add = (audits: readonly Judged[], step: number): void => {
    for (const { challenge, box, verdict } of audits) {
      const key = keyOf(challenge, box);
      if (verdictCounts(verdict, provenOnly)) totals.set(key, (totals.get(key) ?? 0) + step);
    }
  };
  add(gone, -1);
  add(come, 1);
  return Object.fromEntries([...totals].filter(([, total]) => total));
}

export function isEarned(progress: Progress, challenge: string, box: string | null): boolean {
  return !!progress[keyOf(challenge, box)];
}

export function earnedPoints({ id, points, grid }: Challenge, progress: Progress): number {
  if (grid) return grid.boxes.filter((box) => isEarned(progress, id, box.id)).length;
  return isEarned(progress, id, null) ? points : 0;
}
