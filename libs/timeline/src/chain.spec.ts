import { createHash } from 'node:crypto';
import { follows, chainEntry } from './chain';

const unsealed = { format: 1, at: '1944-06-06T00:16:00.000Z', by: 'noor', body: { type: 'Won', terrain: 1 } };
const entry = chainEntry('campaign-1', 'before', unsealed);

test('the hash is SHA-256 of sorted JSON, which stored logs depend on', () => {
  const json =
    '["campaign-1","before",{"at":"1944-06-06T00:16:00.000Z","body":{"terrain":1,"type":"Won"},"by":"noor","format":1}]';
  expect(entry.hash).toBe(createHash('sha256').update(json).digest('hex'));
});

test('an entry still follows after a store has reordered its keys and dropped what was undefined', () => {
  const sealed = chainEntry('campaign-1', null, { ...unsealed, body: { type: 'Won', note: undefined, name: '🎖' } });
  const stored = JSON.parse(JSON.stringify(Object.fromEntries(Object.entries(sealed).reverse())));
  expect(follows('campaign-1', null, stored)).toBe(true);
});

test.each([
  { format: 0 },
  { at: '1944-06-07T00:16:00.000Z' },
  { by: null },
  { body: { type: 'Won', terrain: 2 } },
  { command: { key: 'a', request: 'b' } },
  { hash: '0' },
])('an entry changed by %j does not follow', (change) => {
  expect(follows('campaign-1', 'before', { ...entry, ...change })).toBe(false);
});

test('an entry follows only in its own stream and place', () => {
  expect(follows('campaign-1', 'before', entry)).toBe(true);
  expect(follows('campaign-2', 'before', entry)).toBe(false);
  expect(follows('campaign-1', null, entry)).toBe(false);
});
