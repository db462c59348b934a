import { RowCache } from './row-cache';

/** Counts letters, over a map that stands for a table. */
function counting(most) {
  const table = new Map();
  const write = jest.fn((key, row) => table.set(key, row));
  const read = jest.fn((key) => table.get(key));
  const cache = new RowCache({ addCache() {} }, { most, write });
  const count = (key) => cache.get(key, () => read(key))?.count ?? 0;
  const add = (letters) => [...letters].forEach((key) => cache.set(key, { count: count(key) + 1 }));
  return { cache, add, count, read, write };
}

test('a row is written once for a batch, and then read from memory', () => {
  const { cache, add, count, read, write } = counting(10);
  add('aaab');
  cache.flush();
  expect(write.mock.calls).toEqual([
    ['a', { count: 3 }],
    ['b', { count: 1 }],
  ]);
  read.mockClear();
  expect([count('a'), count('b'), read.mock.calls]).toEqual([3, 1, []]);
});

test('more rows than it keeps lose nothing, within a batch or between two', () => {
  const { cache, add, count, read } = counting(2);
  for (const batch of ['abcdabcd', 'abcd']) {
    add(batch);
    cache.flush();
  }
  read.mockClear();
  expect([...'abcd'].map(count)).toEqual([3, 3, 3, 3]);
  expect(read).toHaveBeenCalled();
});

test('it forgets what was never written', () => {
  const { cache, add, count } = counting(10);
  add('a');
  cache.flush();
  add('a');
  cache.forget();
  expect(count('a')).toBe(1);
});
