import type { Place } from './tree';

/** A stretch of moments, each the first child of the one before it. */
export interface Branch {
  readonly first: number;
  readonly tip: number;
  readonly length: number;
  /** The moment that it leaves from, and the `first` of that moment's branch. Null for a branch with its own set-up. */
  readonly from: number | null;
  readonly trunk: number | null;
}

/** Takes every moment whose parent is not the one numbered just before it, in order, and the highest number. */
export function branchesOf(jumps: readonly Pick<Place, 'number' | 'parent'>[], last: number): Branch[] {
  const branches = new Map<number, Branch>();
  const runs: { readonly start: number; readonly branch: number }[] = [];
  for (const [index, { number: start, parent }] of jumps.entries()) {
    const tip = (jumps[index + 1]?.number ?? last + 1) - 1;
    const length = tip - start + 1;
    const above = branches.get(runs.findLast((run) => parent !== null && run.start <= parent)?.branch ?? 0);
    const branch =
      above?.tip === parent
        ? { ...above, tip, length: above.length + length }
        : { first: start, tip, length, from: parent, trunk: above?.first ?? null };
    branches.set(branch.first, branch);
    runs.push({ start, branch: branch.first });
  }
  return [...branches.values()];
}
