import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import WebSocket from 'ws';
import { client } from './client';
import { copyLog } from './log';
import { debrief, scratchFolder, startServer } from './server';
import { newSquad, win } from './squad';

const scratch = scratchFolder();
let server, squad, game;
beforeAll(async () => {
  server = await startServer({ env: { DEBRIEF_LAN: 'false', DEBRIEF_PUBLIC_URL: '' } });
  squad = await newSquad(server);
  game = await squad.start();
  await game.play(win(['no-grenade']));
  await game.play(win());
});
afterAll(async () => {
  await server.stop();
  rmSync(scratch, { recursive: true });
});

function expectOneLine({ code, stdout, stderr }, words) {
  expect({ code, stdout, lines: stderr.trimEnd().split('\n') }).toEqual({
    code: 1,
    stdout: '',
    lines: [expect.stringContaining(words)],
  });
}

const serve = (data, env = {}) => debrief(['serve'], { DEBRIEF_PORT: '0', DEBRIEF_DATA: data, ...env });

describe('what cannot run says so in one line', () => {
  test('a port in use', async () => {
    const { port } = new URL(server.url);
    expectOneLine(await serve(join(scratch, 'port'), { DEBRIEF_PORT: port }), `Port ${port} is already in use`);
  });

  test('a port that is no number', async () => {
    expectOneLine(await serve(join(scratch, 'port'), { DEBRIEF_PORT: 'eighty' }), 'DEBRIEF_PORT');
  });

  test.each(['debrief.example', 'ftp://debrief.example', 'https://debrief.example/games'])(
    'a public address such as %s',
    async (address) => {
      expectOneLine(await serve(join(scratch, 'port'), { DEBRIEF_PUBLIC_URL: address }), 'an address with no path');
    },
  );

  test('an unwritable data folder', async () => {
    writeFileSync(join(scratch, 'file'), '');
    const data = join(scratch, 'file', 'data');
    expectOneLine(await serve(data), `Cannot write to the data folder ${data}`);
  });

  test('an unreachable EventStoreDB, with no fall-back to the embedded store', async () => {
    const listener = createServer().listen(0, '127.0.0.1');
    await once(listener, 'listening');
    const address = `127.0.0.1:${listener.address().port}`;
    await once(listener.close(), 'close');
    const data = join(scratch, 'unreachable');
    const result = await serve(data, { EVENTSTORE_URL: `esdb://admin:hunter2@${address}?tls=false` });
    expectOneLine(result, address);
    expect(result.stderr).not.toContain('hunter2');
    expect(existsSync(join(data, 'events.sqlite'))).toBe(false);
  });

  test('a second server, or a rebuild, on a folder in use', async () => {
    for (const result of await Promise.all([serve(server.data, server.env), server.run('rebuild')])) {
      expectOneLine(result, 'Another Debrief is using');
    }
    expect(await squad.ticked()).toEqual([1]);
  });

  test('a mistyped folder, which must not pass for a sound one', async () => {
    expectOneLine(await debrief(['verify', '--data', join(scratch, 'typo')]), 'There is no Debrief data');
    expect(existsSync(join(scratch, 'typo'))).toBe(false);
  });
});

test('--help lists the commands, and --version is the package’s', async () => {
  const [help, version] = await Promise.all([debrief(['--help']), debrief(['--version'])]);
  expect(help).toMatchObject({ code: 0, stdout: expect.stringMatching(/serve.*rebuild.*verify.*owner-link/s) });
  const manifest = JSON.parse(readFileSync(join(__dirname, '..', '..', 'package.json'), 'utf8'));
  expect(version).toMatchObject({ code: 0, stdout: `${manifest.version}\n` });
});

test('without a command it shows the help', async () => {
  const [bare, help] = await Promise.all([debrief([]), debrief(['--help'])]);
  expect(bare).toEqual(help);
});

test.each([
  [['srve'], /unknown command 'srve'.*Did you mean serve\?/s],
  [['serve', '--prot', '1'], /unknown option '--prot'.*Did you mean --port\?/s],
])('a mistyped %j gets a suggestion', async (args, words) => {
  expect(await debrief(args)).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(words) });
});

/** Variables that make `script` run before the command. */
const after = (script) => ({ NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(script)}` });

const onNode = (value) =>
  debrief(['--version'], after(`Object.defineProperty(process.versions, 'node', { value: '${value}' })`));

test.each(['18.20.8', '20.18.3', '21.7.3', '22.0.0', '22.11.0'])('Node %s is refused in one line', async (value) => {
  expectOneLine(await onNode(value), `needs Node 22.12 or later, and this is Node ${value}`);
});

test.each(['20.19.0', '22.12.0', '24.0.0'])('Node %s is accepted', async (value) => {
  expect(await onNode(value)).toMatchObject({ code: 0, stderr: '' });
});

test.each([
  ['linux', {}, ['.local', 'share', 'debrief']],
  ['linux', { XDG_DATA_HOME: join(scratch, 'xdg') }, ['xdg', 'debrief']],
  ['darwin', {}, ['Library', 'Application Support', 'debrief']],
  ['win32', { LOCALAPPDATA: join(scratch, 'Local') }, ['Local', 'debrief', 'Data']],
])('told that it runs on %s, it keeps data in the usual place', async (value, variables, folder) => {
  const platform = after(`Object.defineProperty(process, 'platform', { value: '${value}' })`);
  const env = { HOME: scratch, USERPROFILE: scratch, XDG_DATA_HOME: '', ...variables, ...platform };
  const { stdout } = await debrief(['serve', '--help'], env);
  expect(stdout.replaceAll(/\s+/g, ' ')).toContain(`default: ${JSON.stringify(join(scratch, ...folder))}`);
});

test('DEBRIEF_LAN=false stays on loopback', async () => {
  expect(server.output().stdout).toContain('start with --lan');
  expect(await squad.owner.call('inviteDevice', { squadId: squad.squadId }, 'lanOrigin')).toEqual({ lanOrigin: null });
});

test.each([
  [{ DEBRIEF_PUBLIC_URL: 'https://Debrief.example/' }, 'https://debrief.example', 'Phones: https://debrief.example'],
  [{ DEBRIEF_LAN: 'true', KUBERNETES_SERVICE_HOST: '127.0.0.1' }, null, 'this is a container'],
])('with %j, invitations carry the address %s', async (env, origin, words) => {
  const other = await startServer({ env });
  try {
    const { owner, squadId } = await newSquad(other);
    const link = await owner.call('inviteDevice', { squadId }, 'lanOrigin publicOrigin');
    expect(link).toEqual({ lanOrigin: origin, publicOrigin: origin });
    expect(other.output().stdout).toContain(words);
  } finally {
    await other.stop();
  }
});

test('verify holds beside a running server', async () => {
  expect(await server.run('verify')).toMatchObject({ code: 0, stdout: expect.stringContaining('chain holds') });
});

test.each([
  ['altered', `UPDATE events SET json = replace(json, 'no-grenade', 'tnt')`, 'moment 2, append 2'],
  ['removed', `DELETE FROM events WHERE json LIKE '%no-grenade%'`, 'moment 3, append 3'],
])('verify names the place in a copy where a moment was %s', async (name, sql, place) => {
  const data = join(scratch, name);
  mkdirSync(data);
  await copyLog(server, data);
  const copy = new Database(join(data, 'events.sqlite'));
  for (const trigger of copy.prepare(`SELECT name FROM sqlite_schema WHERE type = 'trigger'`).pluck().all()) {
    copy.exec(`DROP TRIGGER ${trigger}`);
  }
  copy.exec(sql).close();
  expectOneLine(await debrief(['verify', '--data', data]), `${place} of campaign-${game.id}`);
});

test('owner-link, beside a running server, signs a device in as the owner', async () => {
  const [list, link] = await Promise.all([
    server.run('owner-link'),
    server.run('owner-link', '--squad', squad.squadId),
  ]);
  expect(list.stdout).toContain(`${squad.squadId}  Baker Street`);
  const [, code] = /\/join#(.+)&device/.exec(link.stdout);
  expect(await client(server).call('acceptInvitation', { code }, 'member { id role }')).toEqual({
    member: await squad.owner.call('me', {}, 'id role'),
  });
});

// Windows has no SIGTERM: there, `kill` ends a process at once.
const withSignals = process.platform === 'win32' ? test.skip : test;

withSignals(
  'SIGTERM exits 0 with a subscriber, a sleeping phone and a browser’s spare connection',
  async () => {
    const watcher = squad.owner.socket('squadChanged', { squadId: squad.squadId });
    await watcher.until();
    const phone = new WebSocket(`${server.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
    await once(phone, 'open');
    phone.pause();
    const spare = connect(Number(new URL(server.url).port), '127.0.0.1');
    await once(spare, 'connect');
    await squad.ticked();

    // Left to themselves, these two would hold the server for longer than this test may take.
    expect(await server.stop()).toMatchObject({ code: 0, stderr: '' });
    expect(await watcher.next()).toEqual({ errors: [{ message: 'Closed: 1001' }] });
    phone.terminate();
    spare.destroy();
  },
  15_000,
);
