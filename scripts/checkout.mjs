// Each step does only what is missing or older than its sources.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = resolve(fileURLToPath(new URL('..', import.meta.url)));

/** npm hands its flags down to scripts, and these were not meant for the checkout. */
const OUTER_FLAGS = /^npm_config_(global|location|dry_run|json|allow_scripts)$/i;

/** Tells whether it worked. Standard output is left to the command that follows. */
async function run(doing, command) {
  console.error(`${doing}…`);
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_FLAGS.test(name)));
  const child = spawn(command, { cwd: root, env, shell: true, stdio: ['ignore', process.stderr, process.stderr] });
  const [status] = await once(child, 'exit');
  return status === 0;
}

function packagesIn(lockfile) {
  const path = join(root, lockfile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/** Only better-sqlite3 needs its install script, and a package is made without it. */
export async function install() {
  const installed = packagesIn('node_modules/.package-lock.json');
  const isThere = ([path, { version, optional }]) => !path || optional || installed[path]?.version === version;
  const wanted = Object.entries(packagesIn('package-lock.json'));
  return wanted.every(isThere) || run('Installing', 'npm ci --include=dev --ignore-scripts');
}

/** Tried, not looked for, since one that was made for another Node does not load. */
export async function setUpSqlite() {
  try {
    const Database = createRequire(import.meta.url)('better-sqlite3');
    new Database(':memory:').close();
    return true;
  } catch {
    return run('Setting up SQLite', 'npm rebuild better-sqlite3');
  }
}

function changedAt(path) {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  if (!stats.isDirectory()) return stats.mtimeMs;
  const sources = readdirSync(path).filter((name) => !/^(dist|node_modules|testing)$|\.spec\.ts$/.test(name));
  return Math.max(0, ...sources.map((name) => changedAt(join(path, name))));
}

function isFresh(product, ...sources) {
  const changes = [...sources, 'package-lock.json'].map((source) => changedAt(join(root, source)));
  return changedAt(join(root, product)) > Math.max(...changes);
}

/** What both bundles leave out of their libraries. */
const LEFT_OUT = 'scripts/left-out.mts';

export async function buildApi() {
  return (
    isFresh('dist/apps/api/bundle/main.js', 'apps/api', 'libs', LEFT_OUT) ||
    run('Building the API', 'npm run --silent build:api && npm run --silent build:bundle')
  );
}

const WORKER = 'apps/worker/dist';
/** The explorer's screen takes its examples from this page. */
const EXAMPLES = 'docs/api.md';

async function buildWorker() {
  return (
    isFresh(WORKER, 'apps/worker', 'libs', LEFT_OUT) || run('Building the worker', 'npm run --silent build:worker')
  );
}

const EXPLORER = 'apps/dashboard/explorer';

export async function buildExplorer() {
  return (
    isFresh(`${EXPLORER}/dist/index.html`, EXPLORER) || run('Building the explorer', 'npm run --silent build:explorer')
  );
}

export async function buildDashboard() {
  return (
    (await buildWorker()) &&
    (isFresh('apps/dashboard/dist/index.html', 'apps/dashboard', EXAMPLES, WORKER) ||
      run('Building the dashboard', 'npm run --silent build:dashboard'))
  );
}

export async function buildSite() {
  return (
    (await buildWorker()) &&
    (isFresh('dist/site/index.html', 'apps/dashboard', EXAMPLES, WORKER) ||
      run('Building the site', 'npm run --silent build:dashboard -- --mode site'))
  );
}

/** Runs the steps side by side, and ends the process once they have ended if one failed. */
export async function perform(...steps) {
  const results = await Promise.all(steps.map((step) => step()));
  if (results.includes(false)) process.exit(1);
}
