import { basisOf } from './basis';

const rows = [
  { games: 3, unknownGames: 1 },
  { games: 2, unknownGames: 0 },
];

test('a play of an unknown mission is counted as unknown, and not among the games behind the bars', () => {
  expect(basisOf('MISSION', rows, { games: 7, unknownGames: 1 })).toEqual({ games: 5, unknownGames: 3 });
});

test('a game that is in the rows of several characters is counted once', () => {
  expect(basisOf('CHARACTER', rows, { games: 3, unknownGames: 1 })).toEqual({ games: 3, unknownGames: 1 });
});
