import { lanesOf } from './branch-layout';

const branch = (trunk, [first, from], [tip, to]) => ({
  trunk,
  first: { number: first, depth: from },
  tip: { number: tip, depth: to },
});

// 1 ─ 2 ─ 3 ─ 4. From 1 leaves 5, and from 3 leaves 6 ─ 7 ─ 8, with the head at 7.
const branches = [branch(null, [1, 1], [4, 4]), branch(1, [5, 2], [5, 2]), branch(1, [6, 4], [8, 6])];
const lanes = lanesOf(branches, { branch: 6, depth: 5 });

test('the branch that leaves later is drawn nearer to its trunk', () => {
  expect(lanes.map(({ branch, above }) => [branch.first.number, above])).toEqual([
    [1, null],
    [6, 0],
    [5, 0],
  ]);
});

test('the line that counts runs along the trunk to the fork, and along the branch to the head', () => {
  expect(lanes.map(({ start, counted, end }) => [start, counted, end])).toEqual([
    [0, 3 / 6, 4 / 6],
    [3 / 6, 5 / 6, 1],
    [1 / 6, null, 2 / 6],
  ]);
});
