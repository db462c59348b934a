import { cpSync, existsSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { rot } from '../../libs/journal/src/testing/rot';
import { debrief, scratchFolder, startServer } from './server';
import { claim, everything, newSquad, win } from './squad';
import { eventually, health } from './wire';

const PAGE = 4096;
const REBUILT = 'is damaged, and is being rebuilt';
const env = { DEBRIEF_LARGE_STORE_MB: '0' };
const scratch = scratchFolder();
const atRest = join(scratch, 'at rest');
let server, squad, game, projections;
beforeAll(async () => {
  server = await startServer({ store: 'embedded', env });
  projections = join(server.data, 'projections.sqlite');
  squad = await newSquad(server);
  game = await squad.start();
  await game.play(win(['no-grenade']));
  await server.restart('SIGTERM', async () => cpSync(server.data, atRest, { recursive: true }));
});
afterAll(async () => {
  await server.stop();
  rmSync(scratch, { recursive: true });
});

const replaceText = (text, by) => (file) =>
  writeFileSync(file, readFileSync(file, 'latin1').replaceAll(text, by), 'latin1');
const overwrite = (from, to) => (file) => writeFileSync(file, readFileSync(file).fill(0xff, from, to));
const isChecked = () => !existsSync(`${projections}-sha256`);
const answers = () => squad.read(everything({ unique: true }));

function copyWith(name, file, damage) {
  const data = join(scratch, name);
  cpSync(atRest, data, { recursive: true });
  damage(join(data, file));
  return data;
}

test('the daily backup is made by another process, and restores', async () => {
  const folder = join(server.data, 'backups');
  const daily = await eventually(() => existsSync(folder) && readdirSync(folder).find((name) => name.endsWith('.gz')));
  const { stdout } = await debrief(['import', join(folder, daily), '--data', join(scratch, 'restored')]);
  expect(stdout).toMatch(/Squads: 1\. Campaigns: 1\./);
});

test.each([
  ['SIGTERM', 'tnt'],
  ['SIGKILL', 'no-crowbar'],
])('play during the checks, and then %s, is not taken for damage', async (signal, challenge) => {
  await server.restart('SIGTERM');
  const last = await game.play(claim(challenge));
  await server.restart(signal, async ({ stderr }) => expect(stderr).toBe(''));
  await eventually(isChecked);
  expect([await game.read(), server.output().stderr]).toEqual([last, '']);
});

test.each([
  ['cut short', 'SIGTERM', (file) => truncateSync(file, 5 * PAGE)],
  ['changed in one word', 'SIGTERM', replaceText('Baker', 'Maker')],
  ['changed in one word by their disk', 'SIGTERM', (file) => rot(file, replaceText('Baker', 'Maker'))],
  [
    'damaged deep inside, after a crash',
    'SIGKILL',
    (file) => {
      new Database(file).exec('PRAGMA wal_checkpoint(TRUNCATE)').close();
      overwrite(4 * PAGE)(file);
    },
  ],
])('projections that are %s are rebuilt, and served at the same address', async (_, signal, damage) => {
  const before = await answers();
  await server.restart(signal, async () => damage(projections));
  await eventually(() => server.output().stderr.includes(REBUILT));
  await eventually(async () => (await health(server).catch(() => null)) === 200);
  expect(await answers()).toEqual(before);
});

test.each([
  [
    'changed in one word',
    /^debrief: The log is damaged at append 2 of campaign-/,
    replaceText('no-grenade', 'no-grenada'),
  ],
  ['damaged in its index', /^debrief: The event store .* is damaged/, overwrite(2 * PAGE, 3 * PAGE)],
])(
  'a log that is %s stops the server and a rebuild in one line, and is left as it is',
  async (name, report, damage) => {
    const data = copyWith(name, 'events.sqlite', damage);
    const before = readFileSync(join(data, 'events.sqlite'));
    for (const command of [['serve', '--port', '0'], ['rebuild']]) {
      const { code, stderr } = await debrief([...command, '--data', data], env);
      expect([code, stderr.trimEnd().split('\n')]).toEqual([1, [expect.stringMatching(report)]]);
    }
    expect(readFileSync(join(data, 'events.sqlite')).equals(before)).toBe(true);
    expect(existsSync(join(data, 'projections.sqlite'))).toBe(false);
  },
);

test('a rebuild of a sound log leaves projections that the next start keeps', async () => {
  const before = await answers();
  await server.rebuildAndRestart();
  await eventually(isChecked);
  expect([await answers(), server.output().stderr]).toEqual([before, '']);
});

test('a log in EventStoreDB is rebuilt and checked in the same way', async () => {
  const away = await startServer({ store: 'eventstoredb', env });
  try {
    const campaign = await (await newSquad(away)).start();
    const last = await campaign.play(win());
    await away.rebuildAndRestart();
    await eventually(() => !existsSync(join(away.data, 'projections.sqlite-sha256')));
    expect([await campaign.read(), away.output().stderr]).toEqual([last, '']);
  } finally {
    await away.stop();
  }
});

test('a mistyped size is refused', async () => {
  expect(await debrief(['rebuild', '--data', atRest], { DEBRIEF_LARGE_STORE_MB: 'big' })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('DEBRIEF_LARGE_STORE_MB is “big”'),
  });
});
