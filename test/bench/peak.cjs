// Loaded into each process that is measured. It leaves the most memory that the process ever held, in kilobytes.
const { writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { isMainThread } = require('node:worker_threads');

if (isMainThread) {
  process.on('exit', () =>
    writeFileSync(join(process.env.BENCH_PEAKS, String(process.pid)), String(process.resourceUsage().maxRSS)),
  );
}
