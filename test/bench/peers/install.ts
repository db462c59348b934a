import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

/** Loads a peer when it is wanted, since an import would run before `installPeers`. */
export const requirePeer = createRequire(join(__dirname, 'package.json'));

export function installPeers() {
  const wanted = readFileSync(join(__dirname, 'package-lock.json'), 'utf8');
  // Written last, so that an install that was cut short is done again.
  const receipt = join(__dirname, 'node_modules', '.installed');
  if (existsSync(receipt) && readFileSync(receipt, 'utf8') === wanted) return;

  console.error('Installing the peers. Where sqlite3 has to be compiled, that takes some minutes…');
  const { status } = spawnSync('npm ci --foreground-scripts', {
    cwd: __dirname,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) throw new Error(`npm ci failed in ${__dirname}. Compiling needs Python and a C++ compiler.`);
  writeFileSync(receipt, wanted);
}
