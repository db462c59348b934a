import { exec, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { client, nodes } from '../e2e/client';
import { scratchFolder } from '../e2e/server';

const root = join(__dirname, '..', '..');
const scratch = realpathSync(scratchFolder());
const [prefix, home] = [join(scratch, 'a prefix'), join(scratch, 'home')];
const windows = process.platform === 'win32';
const installed = join(prefix, windows ? '' : 'lib', 'node_modules', 'debrief');
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(DEBRIEF|EVENTSTORE|NODE_PATH|npm_config_.*prefix)/.test(name)),
);
const atHome = { ...env, HOME: home, XDG_DATA_HOME: '', LOCALAPPDATA: home };

const shell = async (command, options) => (await promisify(exec)(command, { cwd: scratch, env, ...options })).stdout;
const debrief = (args) => shell(`"${join(prefix, windows ? '' : 'bin', 'debrief')}" ${args}`, { env: atHome });
const versionOf = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).version;

/** Compiling SQLite takes minutes, so the checkout's binary is borrowed when it is of the same version. */
async function setUpSqlite() {
  const [ours, theirs] = [root, installed].map((folder) => join(folder, 'node_modules', 'better-sqlite3'));
  const binary = join('build', 'Release', 'better_sqlite3.node');
  if (versionOf(ours) === versionOf(theirs)) cpSync(join(ours, binary), join(theirs, binary));
  else await shell('npm rebuild better-sqlite3', { cwd: installed });
}

let child, stopped, url, welcome;

beforeAll(async () => {
  await shell(`npm pack --ignore-scripts --pack-destination "${scratch}"`, { cwd: root });
  const tarball = `debrief-${versionOf(root)}.tgz`;
  await shell(`npm install --global --prefix "${prefix}" --ignore-scripts --prefer-offline --engine-strict ${tarball}`);
  await setUpSqlite();

  const args = [join(installed, 'bin', 'debrief.js'), 'serve', '--port', '0'];
  child = spawn(process.execPath, args, { cwd: scratch, env: atHome, stdio: ['ignore', 'pipe', 'inherit'] });
  stopped = once(child, 'close');
  welcome = String(await Promise.race([once(child.stdout, 'data'), stopped]));
  [url] = /http:\S+/.exec(welcome);
}, 600_000);

afterAll(async () => {
  child?.kill();
  await stopped;
  rmSync(scratch, { recursive: true });
});

test('the installed command gives its version and its help', async () => {
  expect(await debrief('--version')).toBe(`${versionOf(root)}\n`);
  expect(await debrief('--help')).toContain('Usage: debrief');
});

test('the package has the licences of what it bundles, and no sources, maps or tests', () => {
  const files = readdirSync(installed, { recursive: true }).filter((file) => !file.startsWith('node_modules'));
  expect(files).toContain(join('dist', 'apps', 'api', 'bundle', 'LICENSES.md'));
  expect(files.filter((file) => /\.(tsx?|map)$|\.spec\./.test(file))).toEqual([]);
});

test('it serves the page, and every file of the dashboard', async () => {
  const text = async (path) => (await fetch(`${url}/${path}`)).text();
  const build = JSON.parse(await text('build.json'));
  expect(await text('')).toContain(build['index.html'].file);
  const files = new Set(Object.values(build).flatMap(({ file, css = [], assets = [] }) => [file, ...css, ...assets]));
  for (const file of [...files, 'service-worker.js', 'manifest.webmanifest', 'icon.svg']) {
    const served = Buffer.from(await (await fetch(`${url}/${file}`)).arrayBuffer());
    expect([file, served.equals(readFileSync(join(root, 'apps', 'dashboard', 'dist', file)))]).toEqual([file, true]);
  }
});

test('it plays the demo, into a folder in the user’s home that it has named', async () => {
  const { squad } = await client({ url }).call(
    'createDemoSquad',
    {},
    'squad { campaigns { edges { node { game } } } }',
  );
  expect(new Set(nodes(squad.campaigns).map(({ game }) => game))).toEqual(new Set(['V_SABOTAGE', 'MANDALORIAN']));
  const [, data] = /Data: +(.+)/.exec(welcome);
  expect(data).toContain(home);
  expect(existsSync(join(data, 'events.sqlite'))).toBe(true);
  expect(await debrief('verify')).toContain('chain holds');
});
