import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const bin = join(__dirname, '..', '..', 'bin', 'debrief.js');

/**
 * The store of every server whose test names none. `eventstoredb` is the double, unless `EVENTSTORE_URL` is set.
 * With `worker` there is no server: the engine runs in Chromium, as it does on a phone.
 */
export const chosenStore = process.env.TEST_STORE ?? 'embedded';

/** For tests that run on both stores in an ordinary run. */
export const stores = process.env.TEST_STORE ? [chosenStore] : ['embedded', 'eventstoredb'];

export function scratchFolder() {
  return mkdtempSync(join(tmpdir(), 'debrief-'));
}

export function launch(args, env = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(DEBRIEF|EVENTSTORE)_/.test(name));
  const child = spawn(process.execPath, [bin, ...args], { env: { ...Object.fromEntries(inherited), ...env } });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (output.stdout += chunk));
  child.stderr.on('data', (chunk) => (output.stderr += chunk));
  const finished = once(child, 'close').then(([code]) => ({ code, ...output }));
  return { child, output, finished };
}

/** Runs the built `debrief` command to its end. */
export function debrief(args, env = {}) {
  return launch(args, env).finished;
}

async function storeFor(store) {
  if (store === 'embedded') return { env: {}, double: null };
  if (store !== 'eventstoredb' && store !== 'double') throw new Error(`There is no store called ${store}.`);
  const real = store === 'eventstoredb' && process.env.EVENTSTORE_URL;
  const double = real ? null : await (await import('../eventstoredb-double')).startDouble();
  return {
    env: { EVENTSTORE_URL: double?.url ?? process.env.EVENTSTORE_URL, DEBRIEF_NAMESPACE: randomUUID() },
    double,
  };
}

/** Starts the built server as a process of its own, on a free port and a new data folder. */
export async function startServer({ store = chosenStore, flags = ['--rate-limit', '0'], env: extra = {} } = {}) {
  if (store === 'worker') return (await import('../worker/device')).startDevice(scratchFolder(), debrief);
  const data = scratchFolder();
  const { env: storeEnv, double } = await storeFor(extra.EVENTSTORE_URL ? 'embedded' : store);
  const env = { ...storeEnv, ...extra };
  let running;

  async function start(port) {
    running = launch(['serve', '--port', port, '--data', data, ...flags], env);
    const { child, output, finished } = running;
    return new Promise<string>((resolve, reject) => {
      child.stdout.on('data', () => {
        const address = /http:\/\/127\.0\.0\.1:\d+/.exec(output.stdout);
        if (address) resolve(address[0]);
      });
      finished.then(({ stderr }) => reject(new Error(`The server stopped: ${stderr}`)));
    });
  }

  function end(signal) {
    running.child.kill(signal);
    return running.finished;
  }

  const url = await start('0');
  const { port } = new URL(url);
  const run = (...args) => debrief([...args, '--data', data], env);

  async function restart(signal, meanwhile = undefined) {
    const ended = await end(signal);
    await meanwhile?.(ended);
    await start(port);
  }

  return {
    url,
    flags,
    data,
    env,
    double,
    run,
    restart,
    pid: () => running.child.pid,
    output: () => running.output,
    killAndRestart: () => restart('SIGKILL'),
    rebuildAndRestart: () =>
      restart('SIGTERM', async () => {
        const { code, stderr } = await run('rebuild');
        if (code !== 0) throw new Error(`debrief rebuild failed: ${stderr}`);
      }),
    loseProjectionsAndRestart: () => restart('SIGKILL', async () => rmSync(join(data, 'projections.sqlite'))),
    async stop() {
      const result = await end('SIGTERM');
      await double?.stop();
      rmSync(data, { recursive: true, force: true });
      return result;
    },
  };
}
