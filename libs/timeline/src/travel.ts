import type { Tree } from './tree';

export interface HeadMoved {
  readonly type: 'HeadMoved';
  readonly how: 'undo' | 'redo' | 'rewind';
  readonly from: number;
  readonly to: number;
}

export type Obstacle = 'no-such-moment' | 'not-the-head' | 'first-moment' | 'nothing-undone';

/** Undo names the moment it takes back, so two people tapping at once undo one. */
export function undo(tree: Tree, moment: number): HeadMoved | Obstacle {
  if (!tree.place(moment)) return 'no-such-moment';
  if (moment !== tree.head.number) return 'not-the-head';
  if (tree.head.parent === null) return 'first-moment';
  return { type: 'HeadMoved', how: 'undo', from: moment, to: tree.head.parent };
}

export function redo(tree: Tree): HeadMoved | Obstacle {
  const to = tree.lineAt(tree.head.depth + 1);
  if (to === undefined) return 'nothing-undone';
  return { type: 'HeadMoved', how: 'redo', from: tree.head.number, to };
}

export function rewind(tree: Tree, to: number): HeadMoved | Obstacle {
  if (!tree.place(to)) return 'no-such-moment';
  return { type: 'HeadMoved', how: 'rewind', from: tree.head.number, to };
}
