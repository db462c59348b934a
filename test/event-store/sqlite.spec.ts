import { chmodSync, copyFileSync, mkdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { NO_STREAM, StoreUnavailable } from '@debrief/event-store';
import Sqlite from 'better-sqlite3';
import { aFolder, aFollower, afterTest, aRecord, aStore, ids, records, until } from './fixtures';

jest.mock('@eventstore/db-client', () => {
  throw new Error('The embedded store must not load the EventStoreDB client.');
});

let dataDir;
let file;

beforeEach(() => {
  dataDir = aFolder();
  file = join(dataDir, 'events.sqlite');
});

function openDirectly(path = file) {
  const database = new Sqlite(path);
  afterTest(() => database.close());
  return database;
}

async function aStoreAndItsConnection() {
  const pragma = jest.spyOn(Sqlite.prototype, 'pragma');
  const store = await aStore({ dataDir });
  const connection = pragma.mock.contexts.at(-1);
  pragma.mockRestore();
  return { store, connection };
}

async function aClosedLog() {
  const store = await aStore({ dataDir });
  await store.append('a', NO_STREAM, records(300));
  await store.close();
}

describe('the file', () => {
  test('every commit is synced to a write-ahead log, also after reopening', async () => {
    await aClosedLog();
    const { connection } = await aStoreAndItsConnection();
    expect(connection.pragma('journal_mode', { simple: true })).toBe('wal');
    expect(connection.pragma('synchronous', { simple: true })).toBe(2);
    expect(connection.pragma('fullfsync', { simple: true })).toBe(1);
  });

  (process.platform === 'win32' ? test.skip : test)('only its owner may read it', async () => {
    await aStore({ dataDir });
    for (const path of [file, `${file}-wal`]) expect(statSync(path).mode & 0o077).toBe(0);
  });

  test.each([
    "UPDATE events SET json = '{}'",
    'DELETE FROM events',
    "REPLACE INTO events VALUES (NULL, 'a', 0, 'id', 'Forged', '{}')",
    "REPLACE INTO events VALUES (1, 'b', 0, 'id', 'Forged', '{}')",
  ])('it refuses %s', async (sql) => {
    await aClosedLog();
    expect(() => openDirectly().exec(sql)).toThrow('append-only');
  });

  test('appends that were only in the write-ahead log at a crash are kept', async () => {
    const batch = records(3);
    await (await aStore({ dataDir })).append('a', NO_STREAM, batch);
    const crashed = aFolder();
    for (const name of ['events.sqlite', 'events.sqlite-wal']) copyFileSync(join(dataDir, name), join(crashed, name));

    expect(ids(await (await aStore({ dataDir: crashed })).read('a', 0, 9))).toEqual(ids(batch));
  });

  test('a full disk fails the whole append, and the store works once there is room', async () => {
    const { store, connection } = await aStoreAndItsConnection();
    const follower = aFollower(store);
    const batch = [aRecord(), aRecord({ text: 'x'.repeat(100_000) })];
    connection.pragma('max_page_count = 1');
    const error = await store.append('a', NO_STREAM, batch).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(StoreUnavailable);
    expect(error.message).toMatch(/disk is full/);
    expect(await store.lastPosition()).toBeNull();

    connection.pragma('max_page_count = 1000');
    await store.append('a', NO_STREAM, batch);
    expect(ids(await follower.gets(2))).toEqual(ids(batch));
  });

  test('appends sent together share one commit, and a full disk fails and shows none of them', async () => {
    const { store, connection } = await aStoreAndItsConnection();
    const follower = aFollower(store);
    const both = [[aRecord()], [aRecord({ text: 'x'.repeat(100_000) })]];
    const send = () => Promise.allSettled(both.map((batch, index) => store.append(`s${index}`, NO_STREAM, batch)));
    connection.pragma('max_page_count = 1');
    expect((await send()).map(({ reason }) => reason?.message)).toEqual(
      Array(2).fill(expect.stringMatching(/is full/)),
    );
    expect([await store.lastPosition(), follower.batches]).toEqual([null, []]);

    connection.pragma('max_page_count = 1000');
    await send();
    expect(follower.batches.map(ids)).toEqual([ids(both.flat())]);
  });

  test('closing writes an append that is still waiting', async () => {
    const store = await aStore({ dataDir });
    const [appended] = await Promise.all([store.append('a', NO_STREAM, records(1)), store.close()]);
    expect(await (await aStore({ dataDir })).lastPosition()).toBe(appended.position);
  });

  test('a lock held elsewhere fails the append, and the store works once it is gone', async () => {
    const { store, connection } = await aStoreAndItsConnection();
    connection.pragma('busy_timeout = 1');
    const other = openDirectly().exec('BEGIN IMMEDIATE');
    await expect(store.append('a', NO_STREAM, records(1))).rejects.toThrow(/locked by another process/);
    other.exec('ROLLBACK');
    await store.append('a', NO_STREAM, records(1));
  });

  test('opening waits for another process that is creating the file', async () => {
    const other = openDirectly().exec('BEGIN IMMEDIATE');
    const opening = aStore({ dataDir });
    other.exec('ROLLBACK');
    expect(await (await opening).lastPosition()).toBeNull();
  });

  test('a record that cannot be parsed has no data, and hides no other', async () => {
    const store = await aStore({ dataDir });
    openDirectly().exec("INSERT INTO events VALUES (NULL, 'a', 0, 'id', 'Noted', '{torn')");
    await store.append('a', 0, [{ ...records(1)[0], data: { sound: true } }]);

    const read = await store.read('a', 0, 2);
    expect(read.map(({ data }) => data)).toEqual([{}, { sound: true }]);
    expect(await aFollower(store).gets(2)).toEqual(read);
  });
});

describe('a file that cannot be used is refused in one line and left untouched', () => {
  async function refusal() {
    const before = readFileSync(file);
    const error = await aStore({ dataDir }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(StoreUnavailable);
    expect(error.message).toContain(file);
    expect(error.message).not.toContain('\n');
    expect(readFileSync(file).equals(before)).toBe(true);
    return error.message;
  }

  test('not a database', async () => {
    writeFileSync(file, 'Dear diary');
    expect(await refusal()).toMatch(/is damaged/);
  });

  test('cut short', async () => {
    await aClosedLog();
    truncateSync(file, 16_384);
    expect(await refusal()).toMatch(/is damaged/);
  });

  test("another program's database", async () => {
    openDirectly().exec('CREATE TABLE recipes (name)').close();
    expect(await refusal()).toMatch(/not a Debrief event store/);
  });

  test('a newer format, even with a write-ahead log left by a crash', async () => {
    const newer = join(aFolder(), 'newer');
    openDirectly(newer).exec('PRAGMA journal_mode = WAL; PRAGMA user_version = 2');
    for (const suffix of ['', '-wal']) copyFileSync(newer + suffix, file + suffix);
    expect(await refusal()).toMatch(/newer Debrief/);
  });

  // Root may write anything.
  (process.getuid?.() === 0 ? test.skip : test)('read-only', async () => {
    await aClosedLog();
    chmodSync(file, 0o400);
    expect(await refusal()).toMatch(/permissions/);
  });

  test('a folder in its place', async () => {
    mkdirSync(file);
    await expect(aStore({ dataDir })).rejects.toThrow(StoreUnavailable);
  });
});

describe('following', () => {
  let store;

  beforeEach(async () => {
    store = await aStore({ dataDir });
  });

  test('a follower that is caught up has an append by the time it resolves', async () => {
    const follower = aFollower(store);
    await store.append('a', NO_STREAM, records(2));
    expect(follower.batches.flat()).toHaveLength(2);
  });

  test("another connection's append is delivered as soon as lastPosition or an append meets it", async () => {
    const other = await aStore({ dataDir });
    const follower = aFollower(store);
    await nextTurn();
    const { position } = await other.append('a', NO_STREAM, records(1));
    expect(await store.lastPosition()).toBe(position);
    expect(follower.batches.flat()).toHaveLength(1);

    await nextTurn();
    await other.append('a', 0, records(1));
    await store.append('a', 1, records(1));
    expect(follower.batches.flat().map(({ revision }) => revision)).toEqual([0, 1, 2]);
  });

  test("when nothing meets it, another connection's append is found by polling", async () => {
    const follower = aFollower(store);
    await nextTurn();
    await (await aStore({ dataDir })).append('a', NO_STREAM, records(1));
    expect(await follower.gets(1)).toHaveLength(1);
  });

  test('catching up yields between batches, which large records make shorter', async () => {
    for (let revision = 0; revision < 8; revision++) {
      await store.append('a', revision - 1, [aRecord({ text: 'x'.repeat(900_000) })]);
    }
    const follower = aFollower(store);
    await nextTurn();
    expect(follower.batches).toHaveLength(1);
    expect(follower.batches[0].length).toBeLessThan(8);
    expect(await follower.gets(8)).toHaveLength(8);
  });

  test('a follower may append from inside receive, and everyone still sees one order', async () => {
    const seen = [];
    store.follow(null, {
      receive(batch) {
        if (batch[0].stream === 'cause') void store.append('effect', NO_STREAM, records(1));
        seen.push(...batch);
      },
      fail: () => undefined,
    });
    const other = aFollower(store);
    await store.append('cause', NO_STREAM, records(1));

    await until(() => seen.length === 2);
    expect(seen.map(({ stream }) => stream)).toEqual(['cause', 'effect']);
    expect(await other.gets(2)).toEqual(seen);
  });
});
