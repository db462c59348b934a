import { Projector } from './projector';
import { ReadModel } from './read-model';
import { RowCache } from './row-cache';

/** A projection that counts each stream's records, and fails on one of type `Broken`. Stream `x` is excused. */
async function counting(most) {
  let follower;
  let position = 0;
  const readModel = ReadModel.inMemory();
  const projector = new Projector({ follow: (_, given) => ((follower = given), { stop() {} }) }, readModel);
  readModel.define('CREATE TABLE counts (stream TEXT PRIMARY KEY, count INTEGER)');
  const write = jest.fn((key, { count }) => readModel.prepare('REPLACE INTO counts VALUES (?, ?)').run(key, count));
  const read = jest.fn((key) => readModel.prepare('SELECT count FROM counts WHERE stream = ?').get(key));
  const cache = new RowCache(projector, { most, write });
  const count = (key) => cache.get(key, () => read(key))?.count ?? 0;
  projector.register({
    excuses: ({ stream }) => stream === 'x',
    apply({ stream, body }) {
      if (body.type === 'Broken') throw new Error('Broken');
      cache.set(stream, { count: count(stream) + 1 });
    },
  });
  await projector.reach(null);

  function deliver(streams, type = 'Noted') {
    const data = { format: 2, hash: '', body: { type } };
    try {
      follower.receive([...streams].map((stream) => ({ id: '', stream, revision: 0, position: ++position, data })));
    } catch (error) {
      follower.fail(error);
    }
  }
  return { deliver, count, read, write, stop: () => projector.stop() };
}

test('a row is written once for a batch, and then read from memory', async () => {
  const { deliver, count, read, write, stop } = await counting(10);
  deliver('aaab');
  expect(write.mock.calls).toEqual([
    ['a', { count: 3 }],
    ['b', { count: 1 }],
  ]);
  read.mockClear();
  expect([count('a'), count('b'), read.mock.calls]).toEqual([3, 1, []]);
  stop();
});

test('more rows than it keeps lose nothing, within a batch or between two', async () => {
  const { deliver, count, read, stop } = await counting(2);
  deliver('abcdabcd');
  deliver('abcd');
  read.mockClear();
  expect([...'abcd'].map(count)).toEqual([3, 3, 3, 3]);
  expect(read).toHaveBeenCalled();
  stop();
});

test.each([
  ['x', [0, 2]],
  ['y', [0, 0]],
])('a row that cannot be written stops the projections, unless its record is excused: %s', async (stream, counts) => {
  const { deliver, count, write, stop } = await counting(10);
  write.mockImplementationOnce(() => {
    throw new TypeError('Not a value.');
  });
  deliver(`${stream}aa`);
  expect([count(stream), count('a')]).toEqual(counts);
  stop();
});

test('it goes back with the projections', async () => {
  const { deliver, count, stop } = await counting(10);
  deliver('aa');
  deliver('a', 'Broken');
  expect(count('a')).toBe(0);
  stop();
});
