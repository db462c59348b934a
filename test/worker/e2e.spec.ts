import { useBrowser } from './browser';

// The end-to-end suite's game and history tests, unchanged, against the built worker in one Chromium.
// An ordinary run takes the core of them, and `TEST_STORE=worker npx jest test/worker/e2e` takes all.
const CORE = ['campaign', 'mandalorian'];
const REST = [
  ...[
    'key-moments',
    'history',
    'live',
    'companion',
    'play-details',
    'play-logs',
    'progress',
    'verdicts',
    'certificates',
  ],
  ...['time-travel', 'amend', 'dates', 'record-names', 'exactly-once', 'access', 'imported-plays'],
];
const SUITES = process.env.TEST_STORE === 'worker' ? [...CORE, ...REST] : CORE;
process.env.TEST_STORE = 'worker';

/** By a part of its name, why a test does not apply to a device. */
const SKIPPED = {
  'each file is served only to those': 'it is about HTTP’s statuses and a server’s limit on a body',
  'the command line asks for the squad': 'the command line cannot write to a browser’s storage',
  'the command line takes several files': 'the command line cannot write to a browser’s storage',
  'previews count toward the rate limit': 'a device has no rate limit',
  'a public link': 'it needs a server',
  'debrief verify --data': 'it is about a server’s data folder',
};

function skipping(declare) {
  return Object.assign((name, ...rest) => {
    const [, reason] = Object.entries(SKIPPED).find(([part]) => name.includes(part)) ?? [];
    return reason ? declare.skip(`${name} (${reason})`, ...rest) : declare(name, ...rest);
  }, declare);
}
Object.assign(globalThis, { test: skipping(test), describe: skipping(describe) });

let chromium;
beforeAll(async () => (chromium = await useBrowser()));
afterAll(() => chromium.leave());

describe.each(SUITES)('%s.spec.ts', (suite) => {
  jest.requireActual(`../e2e/${suite}.spec`);
});
