import { once } from 'node:events';
import {
  EventStoreDBClient,
  excludeSystemEvents,
  jsonEvent,
  MaxAppendSizeExceededError,
  StreamNotFoundError,
} from '@eventstore/db-client';
import { aDouble, afterTest, ids, until } from './fixtures';

// The adapter's tests are worth only as much as the double is faithful, so it is checked with the bare client.

const anEvent = (data = {}) => jsonEvent({ type: 'Noted', data });
const [a, b, c] = [anEvent(), anEvent(), anEvent()];
let double;
let client;

beforeEach(async () => {
  double = await aDouble();
  client = EventStoreDBClient.connectionString(double.url);
  afterTest(() => client.dispose());
});

const eventsOf = async (read) => (await read.toArray()).map(({ event }) => event);

describe.each([
  ['BatchAppend', {}],
  ['Append', { credentials: { username: 'admin', password: 'changeit' } }],
])('%s to a stream of two events', (_rpc, options) => {
  const append = (expectedRevision, events) => client.appendToStream('s', events, { ...options, expectedRevision });

  beforeEach(() => append('no_stream', [a, b]));

  test.each([
    ['below current, all ids match', 'no_stream', [a], 0n, 2],
    ['at current, ids unchecked', 1n, [a], 2n, 3],
    ['any, all known', 'any', [a, b], 1n, 2],
    ['any, first unknown', 'any', [c, a], 3n, 4],
  ])('succeeds: %s', async (_case, expected, events, revision, length) => {
    const { nextExpectedRevision, position } = await append(expected, events);
    expect(nextExpectedRevision).toBe(revision);
    expect(Number(position.commit)).toBe(double.log.stream('s')[Number(revision)].position);
    expect(double.log.stream('s')).toHaveLength(length);
  });

  test.each([
    ['below current, a mismatch', 'no_stream', [a, c]],
    ['below current, an extra', 0n, [b, c]],
    ['above current', 2n, [c]],
    ['any, first known and later unknown', 'any', [a, c]],
  ])('conflicts: %s', async (_case, expected, events) => {
    await expect(append(expected, events)).rejects.toMatchObject({ type: 'wrong-expected-version', actualVersion: 1n });
  });

  test('refuses more than 1 MiB', async () => {
    await expect(append(1n, [anEvent({ text: 'x'.repeat(2 ** 20) })])).rejects.toThrow(MaxAppendSizeExceededError);
  });
});

test('stream reads are inclusive both ways, and reads of $all only forwards', async () => {
  await client.appendToStream('s', [a, b, c]);
  const [{ position }] = await eventsOf(client.readStream('s', { fromRevision: 1n }));

  const backwards = { direction: 'backwards' };
  expect(ids(await eventsOf(client.readStream('s', { ...backwards, fromRevision: 1n })))).toEqual(ids([b, a]));
  expect(ids(await eventsOf(client.readAll({ fromPosition: position })))).toEqual(ids([b, c]));
  const earlier = await eventsOf(client.readAll({ ...backwards, fromPosition: position }));
  expect(earlier.map(({ type }) => type)).toEqual(['Noted', '$UserCreated']);
  await expect(eventsOf(client.readStream('missing'))).rejects.toThrow(StreamNotFoundError);
});

test('a filtered subscription confirms, checkpoints, catches up and then goes live', async () => {
  await client.appendToStream('s', [a]);
  const [signals, events] = [[], []];
  const filter = excludeSystemEvents({ checkpointReached: () => void signals.push('checkpoint') });
  const subscription = client.subscribeToAll({ filter });
  subscription.on('confirmation', () => signals.push('confirmation')).on('data', ({ event }) => events.push(event));
  await once(subscription, 'caughtUp');
  expect(signals).toEqual(['confirmation', 'checkpoint']);

  await client.appendToStream('s', [b]);
  await until(() => events.length === 2);
  expect(ids(events)).toEqual(ids([a, b]));
});
