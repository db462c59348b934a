import { hashSecret } from '@debrief/squads';
import { Quotas } from './quotas';

const request = { headers: {}, socket: { remoteAddress: '127.0.0.1' } };
const sender = { request, token: undefined };

async function allowed(rateLimit, use) {
  const quotas = new Quotas({ rateLimit, trustProxy: false }, { squadOf: () => undefined });
  let count = 0;
  try {
    for (; count < 3000; count++) await use(quotas);
  } catch (error) {
    expect(error.code).toBe('LIMIT_EXCEEDED');
    return count;
  }
  return 'all';
}

test.each([
  [10, 10, 60, 100],
  [1200, 1200, 60, 100],
  [2400, 2400, 120, 200],
  [0, 'all', 'all', 1000],
])('--rate-limit %s allows %s requests, %s squads and %s subscriptions', async (rateLimit, ...expected) => {
  expect([
    await allowed(rateLimit, (quotas) => quotas.countRequests(sender)),
    await allowed(rateLimit, (quotas) => quotas.countSquad(request)),
    await allowed(rateLimit, (quotas) => quotas.openSubscription(sender)),
  ]).toEqual(expected);
});

test('a refusal says how long to wait, and the wait is enough', async () => {
  const clock = jest.spyOn(Date, 'now').mockReturnValue(0);
  const quotas = new Quotas({ rateLimit: 1, trustProxy: false }, { squadOf: () => undefined });
  await quotas.countRequests(sender);
  clock.mockReturnValue(45_500);
  await expect(quotas.countRequests(sender)).rejects.toThrow(expect.objectContaining({ retryAfter: 15 }));
  clock.mockReturnValue(60_500);
  await expect(quotas.countRequests(sender)).resolves.toBeUndefined();
  clock.mockRestore();
});

describe('short codes', () => {
  const directory = { squadOf: (_, hash) => (hash === hashSecret('R1GHTC0D') ? 'a squad' : undefined) };
  const from = (remoteAddress) => ({ headers: {}, socket: { remoteAddress } });
  const tries = (quotas, address, code) =>
    quotas.countCode(from(address), code).then(
      () => 'tried',
      (error) => error.code,
    );

  test('an address has 20 wrong attempts in 15 minutes, even sent at once, and right ones are free', async () => {
    const clock = jest.spyOn(Date, 'now').mockReturnValue(0);
    const quotas = new Quotas({ rateLimit: 1200, trustProxy: false }, directory);
    for (let time = 0; time < 30; time++) expect(await tries(quotas, 'one', 'righ-tcod')).toBe('tried');
    const wrong = await Promise.all(Array.from({ length: 30 }, () => tries(quotas, 'one', 'AAAA-BBBB')));
    expect(wrong.filter((outcome) => outcome === 'tried')).toHaveLength(20);
    expect(await tries(quotas, 'one', 'righ-tcod')).toBe('LIMIT_EXCEEDED');
    expect(await tries(quotas, 'another', 'righ-tcod')).toBe('tried');
    clock.mockReturnValue(15 * 60_000 + 1);
    expect(await tries(quotas, 'one', 'righ-tcod')).toBe('tried');
    clock.mockRestore();
  });

  test('all addresses together have 1,000, after which a link still opens', async () => {
    const quotas = new Quotas({ rateLimit: 1200, trustProxy: false }, directory);
    for (let address = 0; address < 1000; address++)
      expect(await tries(quotas, `${address}`, 'AAAA-BBBB')).toBe('tried');
    expect(await tries(quotas, 'new', 'AAAA-BBBB')).toBe('LIMIT_EXCEEDED');
    expect(await tries(quotas, 'new', 'x'.repeat(32))).toBe('tried');
  });
});
