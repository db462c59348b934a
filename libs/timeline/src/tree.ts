export interface Place {
  /** Moments are numbered from 1 in the order in which they were played, whatever their branch. */
  readonly number: number;
  readonly parent: number | null;
  /** How far down its own line it lies, from 1. */
  readonly depth: number;
  /** For the moment that closes an amendment: the head that it replaced, to which undo leads. */
  readonly amends?: number | null;
}

/** A tree of moments. Its current line runs from the root through the head, then on through what was undone. */
export interface Tree {
  readonly head: Place;
  /** The depth at which a fork began. What lies above it can be read, but not played from. */
  readonly floor?: number;
  /** The moment whose undoing led to the head. */
  undone?(): number | undefined;
  place(number: number): Place | undefined;
  /** The moment of the current line at a depth. */
  lineAt(depth: number): number | undefined;
}

/** The moments down to a place that are not on the current line, oldest first: empty when the place is on it. */
export function detour(tree: Tree, to: Place): Place[] {
  const places: Place[] = [];
  let place: Place | undefined = to;
  while (place && tree.lineAt(place.depth) !== place.number) {
    places.push(place);
    place = place.parent === null ? undefined : tree.place(place.parent);
  }
  return places.reverse();
}

/** Gives the moment at each depth of the line that ends at a place. */
export function lineTo(tree: Tree, end: Place): (depth: number) => number | undefined {
  const away = new Map(detour(tree, end).map(({ depth, number }) => [depth, number]));
  return (depth) => (depth > end.depth ? undefined : (away.get(depth) ?? tree.lineAt(depth)));
}

/** The last moment that the lines to two places share; undefined when their set-ups differ. */
export function commonAncestor(tree: Tree, one: Place, other: Place): Place | undefined {
  const [first, second] = [lineTo(tree, one), lineTo(tree, other)];
  let [shared, limit] = [0, Math.min(one.depth, other.depth)];
  while (shared < limit) {
    const depth = Math.ceil((shared + limit) / 2);
    if (first(depth) === second(depth)) shared = depth;
    else limit = depth - 1;
  }
  return tree.place(first(shared) ?? 0);
}
