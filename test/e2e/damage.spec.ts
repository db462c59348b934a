import { execFileSync, spawnSync } from 'node:child_process';
import { closeSync, cpSync, existsSync, openSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { appends } from './client';
import { debrief, scratchFolder, startServer } from './server';
import { claim, everything, newSquad, win } from './squad';
import { health } from './wire';

const PAGE = 4096;
const scratch = scratchFolder();
let server, squad, game;
beforeAll(async () => {
  server = await startServer({ store: 'embedded', flags: ['--rate-limit', '0', '--keep-backups', '0'] });
  squad = await newSquad(server);
  game = await squad.start();
  await game.play(win(['no-grenade']));
});
afterAll(async () => {
  await server.stop();
  rmSync(scratch, { recursive: true });
});

function edit(file, change) {
  const bytes = readFileSync(file);
  change(bytes);
  writeFileSync(file, bytes);
}

function replaceText(bytes, text, by) {
  expect(bytes.includes(text)).toBe(true);
  while (bytes.includes(text)) bytes.write(by, bytes.indexOf(text));
}

// A limit on file size makes every write of the server fail, as a full disk does, and can be lifted again.
(spawnSync('prlimit', ['--version']).error ? test.skip : test)(
  'with no room on the disk, commands are UNAVAILABLE, reading goes on, and so does play when there is room',
  async () => {
    const allowFiles = (size) => execFileSync('prlimit', [`--pid=${server.pid()}`, `--fsize=${size}:`]);
    const last = await game.play(claim('tnt'));
    const written = await appends(server);
    allowFiles(0);
    const action = { campaignId: game.id, action: claim('no-crowbar'), commandId: 'while full' };
    // Long enough for the projections to fail to be saved too.
    for (let tries = 0; tries < 30; tries++) {
      expect(await squad.owner.failure('playVSabotage', action)).toMatchObject({ code: 'UNAVAILABLE' });
      expect(await game.read()).toEqual(last);
      await sleep(20);
    }
    expect([await health(server), await appends(server)]).toEqual([503, written]);

    allowFiles('unlimited');
    expect(await health(server)).toBe(200);
    expect(await squad.owner.call('playVSabotage', action, 'version')).toEqual({ version: last.version + 1 });
  },
);

(existsSync('/dev/full') ? test : test.skip)(
  'a full disk under standard error neither stops nor holds a process',
  () => {
    const log = JSON.stringify(join(__dirname, '../../dist/apps/api/src/ports/log'));
    const script = `require(${log}).logFault(new Error()); setTimeout(() => console.log('went on'))`;
    const full = openSync('/dev/full', 'w');
    const options = { stdio: ['ignore', 'pipe', full], encoding: 'utf8', timeout: 30_000, killSignal: 'SIGKILL' };
    expect(spawnSync(process.execPath, ['-e', script], options)).toMatchObject({ status: 0, stdout: 'went on\n' });
    closeSync(full);
  },
);

test.each([
  ['overwritten', 'SIGTERM', (file) => writeFileSync(file, 'Dear diary'.repeat(1000))],
  ['cut short', 'SIGTERM', (file) => truncateSync(file, 5 * PAGE)],
  ['changed in one word', 'SIGTERM', (file) => edit(file, (bytes) => replaceText(bytes, 'Baker', 'Maker'))],
  [
    'damaged deep inside, after a crash',
    'SIGKILL',
    (file) => {
      new Database(file).exec('PRAGMA wal_checkpoint(TRUNCATE)').close();
      edit(file, (bytes) => bytes.fill(0xff, 4 * PAGE));
    },
  ],
])('projections that are %s are rebuilt', async (_, signal, damage) => {
  const before = await squad.read(everything({ unique: true }));
  await server.restart(signal, async () => damage(join(server.data, 'projections.sqlite')));
  expect(await squad.read(everything({ unique: true }))).toEqual(before);
  expect(server.output().stderr).toContain('is damaged, and is being rebuilt');
});

test('a log that has lost its end is reported, and served as it is', async () => {
  const [log, older] = [join(server.data, 'events.sqlite'), join(scratch, 'older.sqlite')];
  const before = await game.read();
  new Database(log, { readonly: true }).exec(`VACUUM INTO '${older}'`).close();
  await game.play(claim('alarm-off'));
  await server.restart('SIGTERM', async () => cpSync(older, log));
  expect(await game.read()).toEqual(before);
  expect(server.output().stderr).toContain('it has lost its end');
});

test('a second server is refused even when the first one’s projections were deleted under it', async () => {
  rmSync(join(server.data, 'projections.sqlite'));
  expect(await server.run('serve', '--port', '0')).toMatchObject({
    code: 1,
    stderr: `debrief: Another Debrief is using ${server.data}. Stop it first.\n`,
  });
  await server.killAndRestart();
});

describe('a log is reported in one line, and left as it is, when it is', () => {
  const atRest = join(scratch, 'at rest');
  beforeAll(() => server.restart('SIGTERM', async () => cpSync(server.data, atRest, { recursive: true })));

  /** Leaves the change in a write-ahead log, as a crash does. */
  function crashAfter(sql) {
    return (file) => {
      const source = `${file}.source`;
      cpSync(file, source);
      const db = new Database(source).exec(sql);
      cpSync(`${source}-wal`, `${file}-wal`);
      db.close();
    };
  }

  const fromLater = `INSERT INTO events VALUES (NULL, 'later-1', 0, 'id', 'New', '{"format":99,"hash":"","body":{}}')`;

  test.each([
    ['damaged in its index', /is damaged/, (file) => edit(file, (bytes) => bytes.fill(0xff, 2 * PAGE, 3 * PAGE))],
    ['emptied', /is damaged: it is empty/, (file) => truncateSync(file, 0)],
    ['from a newer version', /newer version/, crashAfter(fromLater)],
  ])('%s', async (name, report, damage) => {
    const data = join(scratch, name);
    cpSync(atRest, data, { recursive: true });
    damage(join(data, 'events.sqlite'));
    const contents = () =>
      ['events.sqlite', 'events.sqlite-wal'].map((file) =>
        readFileSync(join(data, file), { encoding: 'base64', flag: 'a+' }),
      );
    const before = contents();

    const { code, stderr } = await debrief(['serve', '--port', '0', '--data', data]);
    expect([code, stderr.trimEnd().split('\n')]).toEqual([1, [expect.stringMatching(report)]]);
    expect(contents().map((content, index) => content === before[index])).toEqual([true, true]);
  });
});
