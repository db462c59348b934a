// Loaded into each process that is measured. It leaves the most memory that the process ever held, in kilobytes.
const { existsSync, readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { isMainThread } = require('node:worker_threads');

const STATUS = '/proc/self/status';

/** On Linux, `maxRSS` starts from the size of the parent. */
function peak() {
  return existsSync(STATUS) ? /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))[1] : process.resourceUsage().maxRSS;
}

if (isMainThread)
  process.on('exit', () => writeFileSync(join(process.env.BENCH_PEAKS, String(process.pid)), String(peak())));
