import { groupBy } from '../group-by';

interface Node {
  number: number;
  parent: number | null;
  counts: boolean;
}

export interface Tree<Moment> {
  /** A moment and those that follow it: along the line that counts if it is on it, else along the latest branch. */
  lineFrom: (moment: Moment) => Moment[];
  /** The whole line through a moment, from the first. */
  lineThrough: (moment: Moment) => Moment[];
  /** The first moment of each line that leaves this one's. */
  branchesAt: (moment: Moment) => Moment[];
}

export function treeOf<Moment extends Node>(moments: readonly Moment[]): Tree<Moment> {
  const byNumber = new Map<number | null, Moment>(moments.map((it) => [it.number, it]));
  const byParent = groupBy(moments, (it) => it.parent);
  const childrenOf = (moment: Moment): Moment[] => byParent.get(moment.number) ?? [];
  const next = (moment: Moment): Moment | undefined => childrenOf(moment).findLast((it) => it.counts === moment.counts);

  function walk(from: Moment, step: (moment: Moment) => Moment | undefined): Moment[] {
    const line = [];
    for (let moment: Moment | undefined = from; moment; moment = step(moment)) line.push(moment);
    return line;
  }

  return {
    lineFrom: (moment) => walk(moment, next),
    lineThrough: (moment) => [
      ...walk(moment, (it) => byNumber.get(it.parent)).reverse(),
      ...walk(moment, next).slice(1),
    ],
    branchesAt: (moment) => childrenOf(moment).filter((it) => it !== next(moment)),
  };
}
