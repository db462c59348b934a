export interface TreeNode {
  /** Moments are numbered from 1 in the order in which they were played, whatever their branch. */
  readonly number: number;
  readonly parent: number | null;
  /** How far down its own line it lies, from 1. */
  readonly depth: number;
  /** For the moment that closes an amendment: the head that it replaced, to which undo leads. */
  readonly amends?: number | null;
}

/** A stretch of a line whose moments are numbered in a row. `depth` is that of its first. */
export interface Run {
  readonly depth: number;
  readonly first: number;
  readonly last: number;
}

/** A tree of moments. Its current line runs from the root through the head, then on through what was undone. */
export interface Tree {
  readonly head: TreeNode;
  /** The depth at which a fork began. What lies above it can be read, but not played from. */
  readonly forkDepth?: number;
  /** Whether the head is the moment that dealt hidden cards again when its squad moved. No player did that. */
  isAtMove?(): boolean;
  /** The moment whose undoing led to the head. */
  undone?(): number | undefined;
  place(number: number): TreeNode | undefined;
  /** The last moment up to a number whose parent is not the one numbered before it. */
  jumpBefore(number: number): Pick<TreeNode, 'number' | 'parent'>;
  /** The moment of the current line at a depth. */
  lineAt(depth: number): number | undefined;
}

/** The moments down to a place that are not on the current line, oldest first: empty when the place is on it. */
export function runsOffCurrentLine(tree: Tree, to: TreeNode): Run[] {
  const runs: Run[] = [];
  let place: TreeNode | undefined = to;
  while (place && tree.lineAt(place.depth) !== place.number) {
    const last: number = place.number;
    const depth: number = place.depth;
    const jump = tree.jumpBefore(last);
    const depthOf = (number: number): number => depth - (last - number);
    const first = lastWhere(jump.number - 1, last, (number) => tree.lineAt(depthOf(number)) === number) + 1;
    runs.push({ depth: depthOf(first), first, last });
    place = first > jump.number || jump.parent === null ? undefined : tree.place(jump.parent);
  }
  return runs.reverse();
}

/** Gives the moment at each depth of the line that ends at a place. */
export function lineTo(tree: Tree, end: TreeNode): (depth: number) => number | undefined {
  const away = runsOffCurrentLine(tree, end);
  return (depth) => {
    if (depth > end.depth) return undefined;
    const run = away.findLast((each) => each.depth <= depth);
    return run ? run.first + depth - run.depth : tree.lineAt(depth);
  };
}

/** The last moment that the lines to two places share; undefined when their set-ups differ. */
export function commonAncestor(tree: Tree, one: TreeNode, other: TreeNode): TreeNode | undefined {
  const [first, second] = [lineTo(tree, one), lineTo(tree, other)];
  const shared = lastWhere(0, Math.min(one.depth, other.depth), (depth) => first(depth) === second(depth));
  return tree.place(first(shared) ?? 0);
}

/** A binary search, for what holds up to some number and not beyond it. `low` is taken to hold. */
function lastWhere(low: number, high: number, holds: (number: number) => boolean): number {
  let [found, limit] = [low, high];
  while (found < limit) {
    const middle = Math.ceil((found + limit) / 2);
    if (holds(middle)) found = middle;
    else limit = middle - 1;
  }
  return found;
}
