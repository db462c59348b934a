import 'fake-indexeddb/auto';
import { randomUUID } from 'node:crypto';
import { NO_STREAM, StoreFull, StoreUnavailable } from '@debrief/event-store';
import { IndexedDbStore } from '@debrief/event-store/indexeddb';
import { forceCloseDatabase } from 'fake-indexeddb';
import { aFollower, anIndexedDbStore, ids, records } from './fixtures';

afterEach(() => jest.restoreAllMocks());

const refusing = (name) => () => {
  throw new DOMException('No.', name);
};

test('when the browser closes the connection, the calls that come next and the followers notice nothing', async () => {
  const opened = jest.spyOn(indexedDB, 'open');
  const store = await anIndexedDbStore(randomUUID());
  const [follower, batch] = [aFollower(store), records(2)];
  await store.append('a', NO_STREAM, [batch[0]]);
  await follower.gets(1);

  forceCloseDatabase(opened.mock.results[0].value.result);
  await Promise.all([store.append('a', 0, [batch[1]]), store.lastPosition(), store.read('a', 0, 1)]);
  expect([ids(await follower.gets(2)), follower.failures]).toEqual([ids(batch), []]);
  expect(opened).toHaveBeenCalledTimes(2);
});

test('an append that finds the storage full halfway writes nothing, and succeeds once there is room', async () => {
  const store = await anIndexedDbStore(randomUUID());
  const batch = records(3);
  const { add } = IDBObjectStore.prototype;
  const full = jest.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(function (row) {
    return row.id === batch[1].id ? refusing('QuotaExceededError')() : add.call(this, row);
  });
  await expect(store.append('a', NO_STREAM, batch)).rejects.toThrow(StoreFull);
  expect(await store.read('a', 0, 9)).toEqual([]);

  full.mockRestore();
  await store.append('a', NO_STREAM, batch);
  expect(ids(await store.read('a', 0, 9))).toEqual(ids(batch));
});

test('a browser that refuses its storage makes the store unavailable, until it relents', async () => {
  const store = await anIndexedDbStore(randomUUID());
  jest.spyOn(indexedDB, 'open').mockImplementation(refusing('SecurityError'));
  jest.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(refusing('InvalidStateError'));
  await expect(IndexedDbStore.open(randomUUID())).rejects.toThrow(StoreUnavailable);
  await expect(store.append('a', NO_STREAM, records(1))).rejects.toThrow(StoreUnavailable);

  jest.restoreAllMocks();
  expect(await store.append('a', NO_STREAM, records(1))).toMatchObject({ revision: 0 });
});

test('a follower gets an append of its own tab without a read, unless another tab’s came before it unannounced', async () => {
  jest.spyOn(BroadcastChannel.prototype, 'postMessage').mockImplementation(() => {});
  const name = randomUUID();
  const [store, otherTab] = [await anIndexedDbStore(name), await anIndexedDbStore(name)];
  const [follower, batch] = [aFollower(store), records(5)];
  await store.append('a', NO_STREAM, [batch[0]]);
  await follower.gets(1);

  const reads = jest.spyOn(IDBObjectStore.prototype, 'getAll');
  await store.append('a', 0, batch.slice(1, 3));
  expect(await follower.gets(3)).toEqual(await store.read('a', 0, 9));
  expect(reads).not.toHaveBeenCalled();

  await otherTab.append('b', NO_STREAM, [batch[3]]);
  await store.append('a', 2, [batch[4]]);
  expect(ids(await follower.gets(5))).toEqual(ids(batch));
});
