// Installs and builds whatever is missing or older than its sources, so that a fresh clone needs only Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

function changedAt(path) {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  if (!stats.isDirectory()) return stats.mtimeMs;
  const sources = readdirSync(path).filter((name) => !/^(dist|node_modules|testing)$|\.spec\.ts$/.test(name));
  return Math.max(0, ...sources.map((name) => changedAt(join(path, name))));
}

function make(product, sources, doing, command) {
  if (changedAt(join(root, product)) > Math.max(...sources.map((source) => changedAt(join(root, source))))) return;
  console.error(`${doing}…`);
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', process.stderr, process.stderr] });
  if (status !== 0) process.exit(status ?? 1);
}

make('node_modules/.package-lock.json', ['package-lock.json'], 'Installing', 'npm ci --include=dev');
make('dist/apps/api/src/main.js', ['apps/api', 'libs', 'package-lock.json'], 'Building the API', 'npm run build:api');
make(
  'apps/dashboard/dist/index.html',
  ['apps/dashboard', 'package-lock.json'],
  'Building the dashboard',
  'npm run build:dashboard',
);
