import { treeOf } from './tree';

// 1 ─ 2 ─ 5 counts. 3 ─ 4 was undone, and so was 6, after the head.
const parents = [null, 1, 2, 3, 2, 5];
const moments = parents.map((parent, index) => ({ number: index + 1, parent, counts: [1, 2, 5].includes(index + 1) }));
const tree = treeOf(moments);
const ask = (question: keyof typeof tree, number: number) =>
  tree[question](moments[number - 1]!).map((it) => it.number);

test('the line that counts ends at the head', () => {
  expect(ask('lineFrom', 1)).toEqual([1, 2, 5]);
});

test('what was undone branches off where it began', () => {
  expect(ask('branchesAt', 2)).toEqual([3]);
  expect(ask('branchesAt', 5)).toEqual([6]);
});

test('the line through a branch runs from the first moment to the branch’s end', () => {
  expect(ask('lineThrough', 3)).toEqual([1, 2, 3, 4]);
});
