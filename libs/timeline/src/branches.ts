import type { TreeNode } from './tree';

/** A stretch of moments, each the first child of the one before it. */
export interface Branch {
  readonly first: number;
  readonly tip: number;
  readonly length: number;
  /** The moment that it leaves from, and the `first` of that moment's branch. Null for a branch with its own set-up. */
  readonly from: number | null;
  readonly trunk: number | null;
}

export interface Branches {
  /** Oldest first. */
  readonly all: readonly Branch[];
  of(moment: number | null): Branch | undefined;
}

/** Takes every moment whose parent is not the one numbered just before it, in order, and the highest number. */
export function branchesOf(jumps: readonly Pick<TreeNode, 'number' | 'parent'>[], last: number): Branches {
  const branches = new Map<number, Branch>();
  const runs: { readonly start: number; readonly branch: number }[] = [];
  const of: Branches['of'] = (moment) =>
    branches.get(runs.findLast(({ start }) => moment !== null && start <= moment)?.branch ?? 0);
  for (const [index, { number: start, parent }] of jumps.entries()) {
    const tip = (jumps[index + 1]?.number ?? last + 1) - 1;
    const length = tip - start + 1;
    const above = of(parent);
    const branch =
      above?.tip === parent
        ? { ...above, tip, length: above.length + length }
        : { first: start, tip, length, from: parent, trunk: above?.first ?? null };
    branches.set(branch.first, branch);
    runs.push({ start, branch: branch.first });
  }
  return { all: [...branches.values()], of };
}
