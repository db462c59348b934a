import type { Tree } from './tree';

export interface HeadMoved {
  readonly type: 'HeadMoved';
  readonly how: 'undo' | 'redo' | 'rewind';
  readonly from: number;
  readonly to: number;
}

export type TravelRefusal =
  'no-such-moment' | 'not-the-head' | 'first-moment' | 'nothing-undone' | 'before-fork' | 'squad-moved';

/** Undo names the moment it takes back, so two people tapping at once undo one. */
export function undo(tree: Tree, moment: number): HeadMoved | TravelRefusal {
  if (!tree.place(moment)) return 'no-such-moment';
  if (moment !== tree.head.number) return 'not-the-head';
  const to = tree.head.amends ?? tree.head.parent;
  if (to === null) return 'first-moment';
  if (tree.isAtMove?.()) return 'squad-moved';
  return tree.head.depth === tree.forkDepth ? 'before-fork' : { type: 'HeadMoved', how: 'undo', from: moment, to };
}

export function redo(tree: Tree): HeadMoved | TravelRefusal {
  const { depth, number } = tree.head;
  const to = tree.undone?.() ?? (tree.lineAt(depth) === number ? tree.lineAt(depth + 1) : undefined);
  if (to === undefined) return 'nothing-undone';
  return { type: 'HeadMoved', how: 'redo', from: tree.head.number, to };
}

export function rewind(tree: Tree, to: number): HeadMoved | TravelRefusal {
  const place = tree.place(to);
  if (!place) return 'no-such-moment';
  if (place.depth < (tree.forkDepth ?? 0)) return 'before-fork';
  return { type: 'HeadMoved', how: 'rewind', from: tree.head.number, to };
}
