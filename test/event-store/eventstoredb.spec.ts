import { randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { inspect } from 'node:util';
import { NO_STREAM, StoreUnavailable } from '@debrief/event-store';
import { aDouble, aFolder, aFollower, aRecord, aStore, ids, records, until } from './fixtures';

const timeoutMs = 400;
let double;

beforeEach(async () => {
  double = await aDouble();
});

function writeDirectly(stream, count, contentType = 'application/json') {
  const event = { type: 'Other', contentType, data: Buffer.from('{}'), metadata: Buffer.alloc(0) };
  double.log.append(
    stream,
    'any',
    Array.from({ length: count }, () => ({ ...event, id: randomUUID() })),
  );
}

describe('opening', () => {
  async function refusal(url, options = {}) {
    const dataDir = aFolder();
    const error = await aStore({ url, dataDir, ...options }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(StoreUnavailable);
    expect(error.message).not.toContain('\n');
    expect(inspect(error, { depth: 9 })).not.toContain('hunter2');
    expect(readdirSync(dataDir)).toEqual([]);
    return error.message;
  }
  const host = () => `127.0.0.1:${double.port}`;
  const withPassword = () => `esdb://admin:hunter2@${host()}?tls=false`;

  test.each([
    '',
    'http://admin:hunter2@HOST',
    'esdb://',
    'esdb://admin:hunter2',
    'esdb://admin:hunter2%@HOST',
    'esdb://admin:hunter2?x@HOST',
    'esdb://admin:hunter2@127.0.0.1:99999',
  ])('"%s" is malformed', async (url) => {
    expect(await refusal(url.replace('HOST', host()))).toMatch(/URL is malformed/);
  });

  test('a bad setting is named', async () => {
    expect(await refusal(`esdb://admin:hunter2@${host()}?tls=maybe`)).toMatch(/bad setting.*maybe/);
  });

  test('a server that is not running', async () => {
    await double.stop();
    expect(await refusal(withPassword())).toBe(
      `EventStoreDB at ${host()} refused the connection: check that it is running.`,
    );
  });

  test('a server that is silent', async () => {
    double.goSilent();
    expect(await refusal(withPassword(), { timeoutMs })).toMatch(/no answer/);
  });

  test('the URL can say how long to wait', async () => {
    double.goSilent();
    expect(await refusal(`${double.url}&defaultDeadline=150`)).toContain('no answer within 150 ms');
  });

  test('an insecure server reached over TLS suggests tls=false', async () => {
    expect(await refusal(`esdb://admin:hunter2@localhost:${double.port}`)).toMatch(/add tls=false/);
  });

  describe.each(['esdb', 'esdb+discover'])('%s:// to a cluster that is starting', (scheme) => {
    beforeEach(() => double.startElection());

    test('waits for its leader', async () => {
      // Longer than the five tries of an ordinary call.
      const elected = sleep(2000).then(() => double.recover());
      const [store] = await Promise.all([aStore({ url: double.url.replace('esdb', scheme) }), elected]);
      await expect(store.append('a', NO_STREAM, records(1))).resolves.toMatchObject({ revision: 0 });
    });

    test('gives up when none is elected', async () => {
      expect(await refusal(withPassword().replace('esdb', scheme), { leaderWaitMs: 100 })).toMatch(/has no leader/);
    });
  });

  test('a user without rights', async () => {
    double.denyAccess();
    expect(await refusal(withPassword())).toMatch(/denied access/);
  });

  test('a namespace that could overlap another', async () => {
    expect(await refusal(double.url, { namespace: 'debrief.test' })).toMatch(/namespace/);
  });

  test('the description holds no credentials', async () => {
    expect((await aStore({ url: withPassword() })).description).toBe(`EventStoreDB at ${host()}`);
  });
});

describe('a shared database', () => {
  test('each namespace sees only its own records', async () => {
    const [ours, theirs] = [
      await aStore({ url: double.url }),
      await aStore({ url: double.url, namespace: 'debrief2' }),
    ];
    const follower = aFollower(ours);
    const batch = records(1);
    await theirs.append('a', NO_STREAM, records(1));
    writeDirectly('$$debrief.a', 1);
    const { position } = await ours.append('a', NO_STREAM, batch);
    await theirs.append('a', 0, records(1));

    expect(ids(double.log.stream('debrief.a'))).toEqual(ids(batch));
    expect(ids(await follower.gets(1))).toEqual(ids(batch));
    expect(await ours.lastPosition()).toBe(position);
  });

  test.each([0, 1])('with %i records of ours, foreign events are scanned only once', async (count) => {
    const store = await aStore({ url: double.url });
    const last = count ? (await store.append('a', NO_STREAM, records(count))).position : null;
    writeDirectly('orders', 300);
    expect(await store.lastPosition()).toBe(last);

    const before = double.eventsRead();
    expect(await Promise.all([store.lastPosition(), store.lastPosition()])).toEqual([last, last]);
    expect(double.eventsRead() - before).toBe(1);

    writeDirectly('orders', 3);
    expect(await store.lastPosition()).toBe(last);
    expect(double.eventsRead() - before).toBeLessThan(20);
  });

  test('a stray event in one of our streams is read and followed as a record without data', async () => {
    const store = await aStore({ url: double.url });
    writeDirectly('debrief.a', 1, 'application/octet-stream');
    const read = await store.read('a', 0, 1);
    expect(read).toEqual([expect.objectContaining({ data: {}, position: await store.lastPosition() })]);
    expect(await aFollower(store).gets(1)).toEqual(read);
  });
});

describe('a cluster', () => {
  test.each(['esdb', 'esdb+discover'])('%s:// to a follower reaches the leader', async (scheme) => {
    const leader = await aDouble();
    double.followLeader(leader);
    const store = await aStore({ url: double.url.replace('esdb', scheme) });
    const follower = aFollower(store);
    await store.append('a', NO_STREAM, records(1));

    expect(await store.read('a', 0, 9)).toEqual(await follower.gets(1));
    expect(leader.log.stream('debrief.a')).toHaveLength(1);
  });

  test('when the leader dies, the configured host is asked again', async () => {
    const leader = await aDouble();
    double.followLeader(leader);
    const store = await aStore({ url: double.url });
    await leader.stop();
    double.recover();

    await store.append('a', NO_STREAM, records(1));
    expect(double.log.stream('debrief.a')).toHaveLength(1);
  });
});

describe('faults', () => {
  let store;

  beforeEach(async () => {
    store = await aStore({ url: double.url, timeoutMs });
  });

  test.each(['drop', 'silence'])('an append whose reply is lost to %s is written once', async (how) => {
    const batch = records(2);
    double.loseNextReply(how);
    const appended = await store.append('a', NO_STREAM, batch);

    const written = double.log.stream('debrief.a');
    expect(ids(written)).toEqual(ids(batch));
    expect(appended).toEqual({ revision: 1, position: written[1].position });
  });

  test('resending is bounded', async () => {
    for (let losses = 0; losses < 20; losses++) double.loseNextReply();
    await expect(store.append('a', NO_STREAM, records(1))).rejects.toThrow(StoreUnavailable);
    expect(double.log.stream('debrief.a')).toHaveLength(1);
  });

  test('an append that arrives after we gave up can be sent again safely', async () => {
    const batch = records(1);
    double.delay(timeoutMs * 1.5);
    await expect(store.append('a', NO_STREAM, batch)).rejects.toThrow(StoreUnavailable);
    await until(() => double.log.stream('debrief.a').length > 0);
    double.recover();

    await expect(store.append('a', NO_STREAM, batch)).resolves.toMatchObject({ revision: 0 });
    expect(double.log.stream('debrief.a')).toHaveLength(1);
  });

  test('a silent server hangs no call, and the store works when it is back', async () => {
    double.goSilent();
    const follower = aFollower(store);
    const calls = [store.append('a', NO_STREAM, records(1)), store.read('a', 0, 1), store.lastPosition()];
    for (const result of await Promise.allSettled(calls)) expect(result.reason).toBeInstanceOf(StoreUnavailable);

    double.recover();
    await store.append('a', NO_STREAM, records(1));
    expect(await follower.gets(1)).toHaveLength(1);
  });

  test('closing ends calls in flight, and subscriptions', async () => {
    aFollower(store);
    await until(() => double.openSubscriptions() === 1);
    double.goSilent();
    const reading = store.read('a', 0, 1).catch((error) => error);
    await store.close();

    expect((await reading).message).toMatch(/is closed/);
    await until(() => double.openSubscriptions() === 0);
  });

  test.each(['dropConnections', 'endSubscriptions', 'stallSubscriptions'])(
    'after %s a follower resumes without gap or repeat',
    async (fault) => {
      const follower = aFollower(store);
      const batch = records(4);
      await store.append('a', NO_STREAM, batch.slice(0, 2));
      await follower.gets(2);
      double[fault]();
      await store.append('a', 1, batch.slice(2));

      expect(ids(await follower.gets(4))).toEqual(ids(batch));
      expect(follower.failures).toEqual([]);
    },
  );

  test('a stalled follower notices by itself what another instance wrote', async () => {
    const follower = aFollower(store);
    await until(() => double.openSubscriptions() === 1);
    double.stallSubscriptions();
    writeDirectly('debrief.a', 1);
    expect(await follower.gets(1)).toHaveLength(1);
  });

  test('a follower gets what was written while it could not connect', async () => {
    const follower = aFollower(store);
    await until(() => double.openSubscriptions() === 1);
    double.goDown();
    writeDirectly('debrief.a', 3);
    await expect(store.lastPosition()).rejects.toThrow(StoreUnavailable);
    double.recover();

    expect(ids(await follower.gets(3))).toEqual(ids(double.log.stream('debrief.a')));
  });

  test('writers and a follower come through repeated drops with every record once', async () => {
    const patient = await aStore({ url: double.url });
    const follower = aFollower(patient);
    const write = async (stream) => {
      for (let revision = 0; revision < 12; revision++) {
        if (stream === 'a' && revision % 4 === 1) double.loseNextReply();
        await patient.append(stream, revision - 1, [aRecord()]);
      }
    };
    await Promise.all(['a', 'b', 'c', 'd'].map(write));

    const written = double.log.all.filter(({ stream }) => stream.startsWith('debrief.'));
    expect(written).toHaveLength(48);
    expect(ids(await follower.gets(48))).toEqual(ids(written));
  });
});
