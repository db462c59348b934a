import { withProgress } from './progress';

const { isTTY } = process.stderr;
beforeEach(() => jest.useFakeTimers());
afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
  process.stderr.isTTY = isTTY;
});

async function shown(onTerminal, reports) {
  process.stderr.isTTY = onTerminal;
  const write = jest.spyOn(process.stderr, 'write').mockImplementation();
  let [share, finish] = [0, null];
  const job = withProgress('Reading', () => (share += 0.25), new Promise((resolve) => (finish = resolve)));
  for (let report = 0; report < reports; report++) jest.advanceTimersToNextTimer();
  finish('read');
  expect([await job, jest.getTimerCount()]).toEqual(['read', 0]);
  return write.mock.calls.join('');
}

test.each([
  ['a short job says nothing', true, 0, ''],
  [
    'a terminal gets one line, which is cleared at the end',
    true,
    2,
    '\r\x1b[KReading: 25%\r\x1b[KReading: 50%\r\x1b[K',
  ],
  ['a file gets plain lines', false, 2, 'Reading: 25%\nReading: 50%\n'],
])('%s', async (_, onTerminal, reports, text) => expect(await shown(onTerminal, reports)).toBe(text));
