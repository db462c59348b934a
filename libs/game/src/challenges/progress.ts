import type { Challenge } from '../definition/challenge';
import type { Game } from '../definition/game';
import type { Progress, SquadContext } from '../rules/context';
import type { GameTypes } from '../rules/game-types';
import { spansToReaudit } from '../state/challenge-state';
import type { FoldedState } from '../state/folded-state';
import { auditsOf, verdictCounts, type Audit, type Verdict } from './audit';

interface ChallengeVerdict {
  readonly challenge: string;
  readonly box: string | null;
  readonly verdict: Verdict;
}

function keyOf(challenge: string, box: string | null): string {
  return box === null ? challenge : `${challenge}/${box}`;
}

export function replaceAudits(
  progress: Progress,
  removed: readonly ChallengeVerdict[],
  added: readonly ChallengeVerdict[],
  provenOnly = false,
): Progress {
  const totals = new Map(Object.entries(progress));
  const add = (audits: readonly ChallengeVerdict[], step: number): void => {
    for (const { challenge, box, verdict } of audits) {
      const key = keyOf(challenge, box);
      if (verdictCounts(verdict, provenOnly)) totals.set(key, (totals.get(key) ?? 0) + step);
    }
  };
  add(removed, -1);
  add(added, 1);
  return Object.fromEntries([...totals].filter(([, total]) => total));
}

export function isEarned(progress: Progress, challenge: string, box: string | null): boolean {
  return !!progress[keyOf(challenge, box)];
}

export function earnedPoints({ id, points, grid }: Challenge, progress: Progress): number {
  if (grid) return grid.boxes.filter((box) => isEarned(progress, id, box.id)).length;
  return isEarned(progress, id, null) ? points : 0;
}

/** The squad's progress once a campaign that counts has gone from one state to another. */
export function progressAfter<T extends GameTypes>(
  game: Game<T>,
  before: FoldedState<T>,
  after: FoldedState<T>,
  { progress, provenOnly }: Pick<SquadContext, 'progress' | 'provenOnly'>,
): Progress {
  const spans = spansToReaudit(before.challengeState, after.challengeState);
  const audits = (folded: FoldedState<T>): Audit[] => spans.flatMap((span) => auditsOf(game, folded, span));
  return spans.length ? replaceAudits(progress, audits(before), audits(after), provenOnly) : progress;
}
