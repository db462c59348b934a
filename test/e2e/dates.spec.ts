import { failureOf } from './client';
import { startServer } from './server';
import { newSquad } from './squad';

let server, owner;
beforeAll(async () => {
  server = await startServer();
  ({ owner } = await newSquad(server));
});
afterAll(() => server.stop());

describe.each([
  ['asOf', (date) => `medals(asOf: ${date}) { ticked }`],
  ['since', (date) => `moments(filter: { since: ${date} }) { totalCount }`],
])('%s, in the query and as a variable', (field, selection) => {
  const failuresOf = (date) =>
    Promise.all(
      [
        { query: `{ me { squad { ${selection(JSON.stringify(date))} } } }` },
        { query: `query($date: DateTime) { me { squad { ${selection('$date')} } } }`, variables: { date } },
      ].map(async (payload) => failureOf(await (await owner.post(payload)).json())),
    );

  test.each([
    5,
    true,
    '5',
    '2025-02-30T10:00:00Z',
    '2025-02-29',
    '2025-04-31',
    '2025-03-01T25:00:00Z',
    '03/04/2025',
    '2026-13',
  ])('refuses %j', async (date) => {
    const refusal = { code: 'BAD_USER_INPUT', message: expect.stringContaining(`“${field}” takes a date`) };
    expect(await failuresOf(date)).toEqual([refusal, refusal]);
  });

  test.each([
    null,
    '2026',
    '2026-01',
    'Mon, 05 Jan 2026 10:00:00 GMT',
    '2024-02-29',
    '2025-03-01T00:30:00+02:00',
    '2025-12-31T23:59:59.999Z',
  ])('takes %j', async (date) => {
    expect(await failuresOf(date)).toEqual([undefined, undefined]);
  });
});
