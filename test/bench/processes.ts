import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const bin = join(__dirname, '..', '..', 'bin', 'debrief.js');
const scratch = mkdtempSync(join(tmpdir(), 'debrief-bench-'));
const children = new Set();

process.on('SIGINT', () => process.exit(130));
process.on('exit', () => {
  for (const child of children) child.kill('SIGKILL');
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
});

/** It is removed when the benchmark ends. */
export function newFolder() {
  return mkdtempSync(join(scratch, 'data-'));
}

/** A process's own peak, and that of the largest of its children, which run one at a time. */
function peakOf(folder, own) {
  const megabytes = (pid) => (Number(readFileSync(join(folder, pid), 'utf8')) * 1024) / 1e6;
  const pids = readdirSync(folder);
  return pids.includes(own) && megabytes(own) + Math.max(0, ...pids.filter((pid) => pid !== own).map(megabytes));
}

function launch(args, variables = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(DEBRIEF|EVENTSTORE)_/.test(name));
  const peaks = newFolder();
  const NODE_OPTIONS = `--require ${JSON.stringify(join(__dirname, 'peak.cjs'))}`;
  const env = {
    ...Object.fromEntries(inherited),
    NODE_ENV: 'production',
    NODE_OPTIONS,
    BENCH_PEAKS: peaks,
    ...variables,
  };
  const profiling = process.env.BENCH_PROFILES ? ['--cpu-prof', '--cpu-prof-dir', process.env.BENCH_PROFILES] : [];
  const began = performance.now();
  const child = spawn(process.execPath, [...profiling, ...args], { env });
  children.add(child);
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (output.stdout += chunk));
  child.stderr.on('data', (chunk) => (output.stderr += chunk));
  const ended = once(child, 'close').then(([code]) => {
    children.delete(child);
    if (code) throw new Error(`${args.join(' ')} failed: ${output.stderr}`);
    return { ...output, ms: performance.now() - began, megabytes: peakOf(peaks, String(child.pid)) };
  });
  return { child, output, began, ended };
}

/** Resolves when the process prints its address, with how long that took. */
async function listening(args, variables = {}) {
  const { child, output, began, ended } = launch(args, variables);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const address = /http:\/\/127\.0\.0\.1:\d+/.exec(output.stdout);
      if (address) resolve(address[0]);
    });
    ended.catch(reject);
  });
  return {
    url,
    pid: child.pid,
    began,
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}

/** The rates are raised, since a bot taps faster than a player may. They are still counted. */
export function serve(data = newFolder(), flags = [], variables = {}) {
  return listening([bin, 'serve', '--port', '0', '--data', data, '--rate-limit', '1000000000', ...flags], variables);
}

export function serveFloor() {
  return listening([join(__dirname, 'baselines', 'floor.cjs'), newFolder()]);
}

export function debriefOn(variables, ...args) {
  return launch([bin, ...args], variables).ended;
}

export const debrief = (...args) => debriefOn({}, ...args);

export function readAndParse(data) {
  return launch([join(__dirname, 'baselines', 'read-and-parse.cjs'), data]).ended;
}
