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
