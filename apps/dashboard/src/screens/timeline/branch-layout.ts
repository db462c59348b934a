interface Stop {
  number: number;
  depth: number;
}

interface BranchEnds {
  trunk: number | null;
  first: Stop;
  tip: Stop;
}

/** Places along a lane run from 0 to 1. */
export interface Lane<Branch> {
  branch: Branch;
  /** The row of the branch that it leaves; null for one with its own set-up. */
  above: number | null;
  start: number;
  end: number;
  /** How far the line that counts runs along it; null if it does not. */
  counted: number | null;
}

/** A row for each branch, below its trunk. Those that leave later come first, so that no two lines cross. */
export function lanesOf<Branch extends BranchEnds>(
  branches: readonly Branch[],
  head: { branch: number; depth: number },
): Lane<Branch>[] {
  const leavesAt = ({ first, trunk }: Branch): number => (trunk === null ? 0 : first.depth - 1);
  const depths = [...new Set([head.depth, ...branches.flatMap((branch) => [leavesAt(branch), branch.tip.depth])])].sort(
    (a, b) => a - b,
  );
  const placeOf = (depth: number): number => depths.indexOf(depth) / (depths.length - 1);

  const counted = new Map<number, number>();
  const named = (number: number | null): Branch | undefined => branches.find(({ first }) => first.number === number);
  for (
    let branch = named(head.branch), { depth } = head;
    branch;
    depth = leavesAt(branch), branch = named(branch.trunk)
  ) {
    counted.set(branch.first.number, placeOf(depth));
  }

  const lanes: Lane<Branch>[] = [];
  function lay(trunk: number | null, above: number | null): void {
    for (const branch of branches.filter((it) => it.trunk === trunk).sort((a, b) => b.first.depth - a.first.depth)) {
      const { number } = branch.first;
      const row = lanes.push({
        branch,
        above,
        start: placeOf(leavesAt(branch)),
        end: placeOf(branch.tip.depth),
        counted: counted.get(number) ?? null,
      });
      lay(number, row - 1);
    }
  }
  lay(null, null);
  return lanes;
}
