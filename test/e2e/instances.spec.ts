import { randomUUID } from 'node:crypto';
import { startCluster } from '../eventstoredb-double/cluster';
import { client, failureOf, nodes } from './client';
import { storedRecords } from './log';
import { startServer } from './server';
import { campaignOf, claim, newSquad, win } from './squad';
import { eventually, health, metric, times } from './wire';

const feats = ['tnt', 'no-grenade', 'no-crowbar', 'no-first-aid', 'alarm-off', 'mg42-nest'];
const LINE = 'version allMoments(first: 500) { edges { node { number hash } } }';

let cluster, servers, first, second, squad, here, there;
beforeAll(async () => {
  cluster = process.env.EVENTSTORE_URL ? null : await startCluster();
  const env = {
    EVENTSTORE_URL: process.env.EVENTSTORE_URL ?? `${cluster.url}&defaultDeadline=2000`,
    DEBRIEF_NAMESPACE: randomUUID(),
  };
  servers = await Promise.all([startServer({ env }), startServer({ env })]);
  [first, second] = servers;
});
afterAll(async () => {
  const verified = await first.run('verify');
  const ends = await Promise.all(servers.map((server) => server.stop()));
  await cluster?.stop();
  expect([verified, ...ends].map(({ code }) => code)).toEqual([0, 0, 0]);
});
beforeEach(async () => {
  squad = await newSquad(first);
  here = await squad.start();
  there = campaignOf(client(second, squad.owner.token), here.id);
});

const watch = (server, token = squad.owner.token) =>
  client(server, token).socket('campaignChanged', { campaignId: here.id }, 'version');

test('one reads and pushes what the other wrote, and knows its commandIds', async () => {
  const watcher = watch(second);
  expect(await watcher.until()).toEqual({ version: 1 });
  const played = await here.play(win(), { commandId: 'win' });
  expect(await watcher.until()).toEqual({ version: 2 });
  await watcher.close();
  expect(await there.play(win(), { commandId: 'win' })).toEqual(played);
  const undone = await there.undo(2);
  expect(await here.read()).toEqual({ ...undone, version: 3 });
});

test('each projects only the squads that it is asked about, and pages on from the other’s cursors', async () => {
  const projected = () => Promise.all(servers.map((server) => metric(server, 'debrief_projected_records')));
  const before = await projected();
  const other = await newSquad(second);
  await (await other.start()).play(win());
  for (const action of [win(), claim('tnt')]) await here.play(action);
  await (await squad.start()).play(win(['tnt']));
  expect((await projected()).map((count, at) => count - before[at])).toEqual([4, 3]);

  const pages = `campaigns { edges { cursor } } moments { edges { cursor } }`;
  const elsewhere = await client(second, squad.owner.token).call('squad', { id: squad.squadId }, pages);
  expect(elsewhere).toEqual(await squad.read(pages));
});

test('racing commands all land, once each, in one order', async () => {
  await Promise.all(feats.flatMap((name) => [here, there].map((game) => game.play(claim(name), { commandId: name }))));
  const line = await here.read(LINE);
  expect([line.version, nodes(line.allMoments).length]).toEqual([7, 7]);
  expect(await there.read(LINE)).toEqual(line);
});

test('of commands that race with one expectedVersion, one wins', async () => {
  const results = await Promise.allSettled(
    feats.map((name, turn) => [here, there][turn % 2].play(claim(name), { expectedVersion: 1 })),
  );
  expect(results.filter(({ reason }) => reason?.message.includes('CONFLICT'))).toHaveLength(5);
  expect(await there.read()).toMatchObject({ version: 2 });
});

test('a revoked token dies on both, with its subscriptions', async () => {
  const { id, token } = await squad.admit('PLAYER');
  const watchers = servers.map((server) => watch(server, token));
  for (const watcher of watchers) await watcher.until();
  await squad.owner.call('revokeMember', { squadId: squad.squadId, memberId: id });
  for (const server of [second, first]) {
    expect(await client(server, token).failure('me')).toMatchObject({ code: 'UNAUTHENTICATED' });
  }
  for (const watcher of watchers) {
    expect(failureOf(await watcher.next())).toMatchObject({ code: 'UNAUTHENTICATED' });
    await watcher.close();
  }
});

// Only the double can be told to misbehave.
(process.env.EVENTSTORE_URL ? describe.skip : describe)('while people play on both, the store', () => {
  /** Four players send commands, and send each again until it is answered, as the dashboard does. */
  function playing() {
    const table = { answered: [], refusals: 0, over: false };
    const players = times(4, async (seat) => {
      for (let count = 0; !table.over; count++) {
        const name = `${seat}-${count}`;
        const args = { squadId: squad.squadId, name, commandId: name };
        for (let attempt = seat; ; attempt++) {
          const failure = await client(servers[attempt % 2], squad.owner.token).failure('renameSquad', args);
          if (!failure) break;
          // A CONFLICT says that the other instance won every race.
          expect(['UNAVAILABLE', 'CONFLICT']).toContain(failure.code);
          if (failure.code === 'UNAVAILABLE') table.refusals++;
        }
        table.answered.push(name);
      }
    });
    const grows = (count) => {
      const before = count();
      return Promise.race([eventually(() => count() >= before + 4), ...players]);
    };
    return {
      goesOn: () => grows(() => table.answered.length),
      isRefused: () => grows(() => table.refusals),
      async end() {
        table.over = true;
        await Promise.all(players);
        return table.answered;
      },
    };
  }

  const healths = () => Promise.all(servers.map(health));

  async function isOut(table) {
    const [found, up] = await Promise.all([healths(), metric(first, 'debrief_store_up'), table.isRefused()]);
    expect([found, up]).toEqual([[503, 503], 0]);
  }

  const faults = {
    async 'drops its connections'(table) {
      for (let drops = 0; drops < 3; drops++) {
        cluster.leader().dropConnections();
        await table.goesOn();
      }
    },
    async 'loses replies after committing'(table) {
      for (const how of ['drop', 'drop', 'silence']) {
        cluster.leader().loseNextReply(how);
        await table.goesOn();
      }
    },
    async 'goes silent'(table) {
      cluster.leader().goSilent();
      await isOut(table).finally(cluster.leader().recover);
    },
    async 'changes leader'(table) {
      for (let terms = 0; terms < 3; terms++) {
        cluster.changeLeader();
        await table.goesOn();
      }
    },
    'loses its leader, and elects another': (table) =>
      cluster.leader().restart(async () => {
        await isOut(table);
        cluster.changeLeader();
        await table.goesOn();
      }),
    restarts: (table) =>
      cluster.nodes.reduce(
        (inner, node) => () => node.restart(inner),
        () => isOut(table),
      )(),
  };

  test.each(Object.entries(faults))('%s, and nothing is lost or doubled', async (_, fault) => {
    const quietSquad = await newSquad(first);
    const quiet = await quietSquad.start();
    const watchers = [
      client(second, quietSquad.owner.token).socket('campaignChanged', { campaignId: quiet.id }, 'version'),
      watch(second),
    ];
    for (const watcher of watchers) await watcher.until();
    const table = playing();
    await table.goesOn();
    await fault(table);
    await table.goesOn();
    const answered = await table.end();

    const stored = (await storedRecords(first))
      .filter(({ stream, type }) => stream === `squad-${squad.squadId}` && type === 'SquadRenamed')
      .map(({ data }) => data.body.name);
    expect([...stored].sort()).toEqual(answered.sort());
    for (const server of servers) {
      const seen = await client(server, squad.owner.token).call('me', {}, 'squad { name }');
      expect(seen.squad.name).toBe(stored.at(-1));
    }
    expect(await healths()).toEqual([200, 200]);
    for (const campaign of [quiet, here]) await campaign.play(win());
    const [ofQuiet, ofBusy] = watchers;
    expect(await ofQuiet.until()).toEqual({ version: 2 });
    // The store may fail just as a busy squad's new records are read. Its subscribers are then told, and not left waiting.
    const last = await ofBusy.until(({ version }) => version === 2).catch(({ message }) => message);
    expect(JSON.stringify(last)).toMatch(/^{"version":2}$|UNAVAILABLE/);
    for (const watcher of watchers) await watcher.close();
  });
});
