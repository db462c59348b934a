import 'fake-indexeddb/auto';
import { randomUUID } from 'node:crypto';
import {
  AppendTooLarge,
  DELETED,
  deletionOf,
  MAX_APPEND_BYTES,
  MemoryStore,
  NO_STREAM,
  readDeletions,
  StoreUnavailable,
  WrongRevision,
} from '@debrief/event-store';
import fc from 'fast-check';
import { aDouble, aFolder, aFollower, anIndexedDbStore, aRecord, aStore, ids, records, until } from './fixtures';

const realServer = process.env.EVENTSTORE_URL;

/** `create` makes an empty log, and gives the function that opens an instance on it. */
const places = [
  {
    name: 'SQLite',
    async create(dataDir = aFolder()) {
      return () => aStore({ dataDir });
    },
  },
  {
    name: realServer ? 'EventStoreDB' : 'EventStoreDB (the double)',
    async create() {
      const place = { url: realServer || (await aDouble()).url, namespace: `test_${randomUUID().slice(0, 8)}` };
      return () => aStore(place);
    },
  },
  {
    name: 'IndexedDB',
    async create(name = randomUUID()) {
      return () => anIndexedDbStore(name);
    },
  },
  {
    name: 'memory',
    isThrownAway: true,
    async create(only = new MemoryStore()) {
      return async () => only;
    },
  },
];

describe.each(places)('$name', ({ create, isThrownAway }) => {
  let open;
  let store;

  beforeEach(async () => {
    open = await create();
    store = await open();
  });

  describe('appending', () => {
    test('revisions count from 0 in each stream, and positions grow across streams', async () => {
      const first = await store.append('a', NO_STREAM, records(2));
      const second = await store.append('b', NO_STREAM, records(1));
      const third = await store.append('a', 1, records(1));

      expect([first, second, third].map(({ revision }) => revision)).toEqual([1, 0, 2]);
      expect(second.position).toBeGreaterThan(first.position);
      expect(third.position).toBeGreaterThan(second.position);
    });

    test.each([NO_STREAM, 0, 2, 9])('expecting revision %i of a stream at 1 writes nothing', async (expected) => {
      await store.append('a', NO_STREAM, records(2));
      await expect(store.append('a', expected, records(3))).rejects.toThrow(WrongRevision);
      expect(await store.read('a', 0, 10)).toHaveLength(2);
    });

    test('a stream that does not exist is not at revision 0', async () => {
      await expect(store.append('a', 0, records(1))).rejects.toThrow(WrongRevision);
    });

    test('of writers that race, exactly one wins, whole', async () => {
      const other = await open();
      const appends = [store, other, store, other].map((writer) => ({ writer, batch: records(3) }));
      const results = await Promise.allSettled(
        appends.map(({ writer, batch }) => writer.append('a', NO_STREAM, batch)),
      );

      const winner = appends[results.findIndex(({ status }) => status === 'fulfilled')];
      expect(results.filter((result) => result.reason instanceof WrongRevision)).toHaveLength(3);
      expect(ids(await store.read('a', 0, 20))).toEqual(ids(winner.batch));
    });

    test('of appends sent together, one that is refused or sent twice takes none of the others with it', async () => {
      const twice = records(2);
      const sent = await Promise.allSettled([
        store.append('a', NO_STREAM, twice),
        store.append('b', 4, records(2)),
        store.append('a', NO_STREAM, twice),
        store.append('c', NO_STREAM, records(1)),
      ]);
      expect(sent.map(({ value, reason }) => value?.revision ?? reason.constructor)).toEqual([1, WrongRevision, 1, 0]);
      const lengths = await Promise.all(['a', 'b', 'c'].map(async (name) => (await store.read(name, 0, 9)).length));
      expect(lengths).toEqual([2, 0, 1]);
    });

    test('an append sent again gives its first result and writes nothing, even after later appends', async () => {
      const batch = records(2);
      const first = await store.append('a', NO_STREAM, batch);
      await store.append('a', 1, records(1));

      expect(await store.append('a', NO_STREAM, batch)).toEqual(first);
      expect(await store.read('a', 0, 10)).toHaveLength(3);
    });

    test('an append that only begins like an earlier one is a conflict', async () => {
      const batch = records(2);
      await store.append('a', NO_STREAM, batch);
      await expect(store.append('a', NO_STREAM, [batch[0], aRecord()])).rejects.toThrow(WrongRevision);
      await expect(store.append('a', NO_STREAM, [...batch, aRecord()])).rejects.toThrow(WrongRevision);
    });

    test('the size limit counts the bytes of the whole append', async () => {
      const half = () => aRecord({ text: 'é'.repeat(MAX_APPEND_BYTES / 4) });
      await expect(store.append('a', NO_STREAM, [half(), half()])).rejects.toThrow(AppendTooLarge);

      const largest = aRecord({ text: 'x'.repeat(MAX_APPEND_BYTES - 100) });
      await expect(store.append('a', NO_STREAM, [largest])).resolves.toMatchObject({ revision: 0 });
    });

    test('what one store could not hold, neither accepts', async () => {
      for (const batch of [[], [{ ...aRecord(), id: '7' }], [{ ...aRecord(), type: '$>' }], [aRecord(new Date())]]) {
        await expect(store.append('a', NO_STREAM, batch)).rejects.toThrow(RangeError);
      }
      await expect(store.append('a', -2, records(1))).rejects.toThrow(RangeError);
    });
  });

  describe('reading', () => {
    test('a record comes back with its place', async () => {
      const record = aRecord({ commando: 'sniper' });
      const { position } = await store.append('campaign-é', NO_STREAM, [record]);
      expect(await store.read('campaign-é', 0, 1)).toEqual([
        { ...record, stream: 'campaign-é', revision: 0, position },
      ]);
    });

    test('a read starts at `from`, stops at `limit` and is empty past the end', async () => {
      await store.append('a', NO_STREAM, records(5));
      const revisions = async (from, limit) => (await store.read('a', from, limit)).map(({ revision }) => revision);

      expect(await revisions(1, 2)).toEqual([1, 2]);
      expect(await revisions(3, Infinity)).toEqual([3, 4]);
      expect(await revisions(5, 2)).toEqual([]);
      expect(await revisions(0, 0)).toEqual([]);
      expect(await store.read('missing', 0, 2)).toEqual([]);
    });

    test('any JSON survives', async () => {
      const anyData = fc.dictionary(fc.string(), fc.jsonValue({ stringUnit: 'binary', maxDepth: 3 }));
      const survives = fc.asyncProperty(anyData, async (data) => {
        const stream = randomUUID();
        await store.append(stream, NO_STREAM, [aRecord(data)]);
        const [record] = await store.read(stream, 0, 1);
        expect(JSON.stringify(record.data)).toBe(JSON.stringify(data));
      });
      await fc.assert(survives, { numRuns: 20 });
    });

    test('the last position is null at first, then that of the newest record, whoever wrote it', async () => {
      expect(await store.lastPosition()).toBeNull();
      const other = await open();
      for (let revision = 0; revision < 8; revision++) {
        const { position } = await other.append('a', revision - 1, records(1));
        expect(await store.lastPosition()).toBe(position);
      }
    });
  });

  describe('following', () => {
    test('old records come first, then new ones, each once and just as a read gives it', async () => {
      await store.append('a', NO_STREAM, records(2));
      const follower = aFollower(store);
      await follower.gets(2);
      const changed = { when: new Date(0), gone: undefined, list: [1] };
      const appending = store.append('b', NO_STREAM, [aRecord(changed)]);
      changed.list.push(2);
      await appending;

      const got = await follower.gets(3);
      expect(got).toStrictEqual([...(await store.read('a', 0, 9)), ...(await store.read('b', 0, 9))]);
      expect(got[2].data).toEqual({ when: '1970-01-01T00:00:00.000Z', list: [1] });
    });

    test('following starts after the given position', async () => {
      const { position } = await store.append('a', NO_STREAM, records(2));
      const later = records(2);
      await store.append('a', 1, later);
      expect(ids(await aFollower(store, position).gets(2))).toEqual(ids(later));
    });

    test('a long log comes in bounded batches, while appends go on', async () => {
      const [old, fresh] = [records(1100), records(5)];
      await store.append('old', NO_STREAM, old);
      const follower = aFollower(store);
      for (const [index, record] of fresh.entries()) await store.append('fresh', index - 1, [record]);

      expect(ids(await follower.gets(1105))).toEqual(ids([...old, ...fresh]));
      expect(follower.batches.every(({ length }) => length > 0 && length <= 500)).toBe(true);
    });

    test("another instance's appends arrive unasked", async () => {
      const follower = aFollower(store);
      await store.append('a', NO_STREAM, records(1));
      await follower.gets(1);
      await (await open()).append('a', 0, records(1));
      expect(await follower.gets(2)).toHaveLength(2);
    });

    test('a resent append is not delivered again', async () => {
      const follower = aFollower(store);
      const batch = records(2);
      await store.append('a', NO_STREAM, [batch[0]]);
      await store.append('a', NO_STREAM, [batch[0]]);
      await store.append('a', 0, [batch[1]]);
      expect(ids(await follower.gets(2))).toEqual(ids(batch));
    });

    test('a follower that stopped or threw gets no more, and harms nobody else', async () => {
      const error = new Error('broken projection');
      const broken = {
        receive: jest.fn(() => {
          throw error;
        }),
        fail: jest.fn(),
      };
      store.follow(null, broken);
      const [stopped, healthy] = [aFollower(store), aFollower(store)];
      await store.append('a', NO_STREAM, records(1));
      await stopped.gets(1);
      await until(() => broken.fail.mock.calls.length > 0);
      stopped.stop();

      await store.append('a', 0, records(1));
      await healthy.gets(2);
      expect(stopped.batches.flat()).toHaveLength(1);
      expect(broken.receive).toHaveBeenCalledTimes(1);
      expect(broken.fail.mock.calls).toEqual([[error]]);
    });
  });

  describe('deleting', () => {
    const deletion = (...streams) => ({ squad: 'gone', at: new Date().toISOString(), streams });

    test('the streams are empty for every instance, and a follower is told', async () => {
      const other = await open();
      const kept = records(2);
      await store.append('kept', NO_STREAM, kept);
      for (const stream of ['a', 'b']) await store.append(stream, NO_STREAM, records(2));
      const follower = aFollower(other);
      const { position: last } = (await follower.gets(6)).at(-1);

      const asked = deletion('a', 'b');
      const position = await store.deleteStreams(asked);
      expect([position > last, await other.lastPosition()]).toEqual([true, position]);
      expect(deletionOf((await follower.gets(7))[6])).toEqual(asked);
      for (const instance of [store, other, await open()]) {
        expect([await instance.read('a', 0, 9), await instance.read('b', 1, 9)]).toEqual([[], []]);
        await expect(instance.append('a', 1, records(1))).rejects.toThrow(WrongRevision);
        expect(ids(await instance.read('kept', 0, 9))).toEqual(ids(kept));
      }
    });

    test('a stream can be written and deleted again, and a new follower gets only what is there', async () => {
      const [unaware, batch] = [await open(), records(2)];
      for (let time = 0; time < 2; time++) {
        await store.append('a', NO_STREAM, batch);
        await store.deleteStreams(deletion('a'));
      }
      const { position } = await unaware.append('a', NO_STREAM, [batch[0]]);
      expect(await store.read('a', 0, 9)).toEqual([{ ...batch[0], stream: 'a', revision: 0, position }]);

      const { batches } = aFollower(await open());
      await until(() => batches.flat().at(-1)?.position === position);
      const [blank, real] = [true, false].map((is) => batches.flat().filter((it) => (it.stream === DELETED) === is));
      expect(real.map(({ stream, revision }) => `${stream} ${revision}`)).toEqual([
        'deletions 0',
        'deletions 1',
        'a 0',
      ]);
      expect(blank.flatMap(({ data }) => Object.keys(data))).toEqual([]);
    });

    test('deletions that race are all made', async () => {
      const streams = ['a', 'b', 'c'];
      const instances = [store, await open(), store];
      for (const stream of streams) await store.append(stream, NO_STREAM, records(1));
      await Promise.all(streams.map((stream, at) => instances[at].deleteStreams(deletion(stream))));
      expect((await readDeletions(store)).flatMap((each) => each.streams).sort()).toEqual(streams);
      for (const stream of streams) expect(await instances[1].read(stream, 0, 9)).toEqual([]);
    });
  });

  if (isThrownAway) return;

  test('a closed store refuses calls, and its records are there on opening it again', async () => {
    const batch = records(2);
    await store.append('a', NO_STREAM, batch);
    await store.close();

    await expect(store.append('a', 1, records(1))).rejects.toThrow(StoreUnavailable);
    await expect(store.read('a', 0, 1)).rejects.toThrow(StoreUnavailable);
    await expect(store.lastPosition()).rejects.toThrow(StoreUnavailable);
    expect(ids(await (await open()).read('a', 0, 9))).toEqual(ids(batch));
  });
});
