import { randomUUID } from 'node:crypto';
import { getIntrospectionQuery } from 'graphql';
import { appends, client, failureOf } from './client';
import { startServer } from './server';
import { campaignOf, claim, everything, newSquad, withdraw } from './squad';
import { eventually, health, metric, openWire, times } from './wire';

const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=512' };
const PAST_LIMIT = { code: 'LIMIT_EXCEEDED', message: expect.stringMatching(/^[A-Z].*\.$/) };
const LATER = { ...PAST_LIMIT, retryAfter: expect.any(Number) };

let server, demo, wire, bystander;
beforeAll(async () => {
  server = await startServer({ flags: ['--trust-proxy'], env: SMALL_HEAP });
  const { token, squad } = await client(server).call('createDemoSquad', {}, 'token squad { id }');
  demo = { ...client(server, token), squadId: squad.id };
  wire = await openWire(server, token);
  bystander = await (await newSquad(server)).start();
});
afterAll(async () => {
  wire.socket.terminate();
  expect(await server.stop()).toMatchObject({ code: 0, stderr: '' });
});

const ways = {
  HTTP: async (payload) => (await demo.post(payload)).json(),
  WebSocket: (payload) => wire.ask(payload),
};

const aliased = (count, field) => times(count, (n) => `a${n}: ${field}`).join(' ');
const nested = (depth) =>
  `{ ${times(depth - 1, (n) => (n % 2 ? 'squad {' : 'me {')).join(' ')} id ${'}'.repeat(depth)}`;
const campaigns = (below) => `campaigns(first: 100) { edges { node { ${below} } } }`;
const doubling = (levels) =>
  `{ ...F0 } ${times(levels, (n) => `fragment F${n} on Query { ...F${n + 1} ...F${n + 1} }`).join(' ')}
  fragment F${levels} on Query { __typename }`;
const sideBySide = (count) =>
  `{ me { ${times(count, (n) => `...F${n}`).join(' ')} } } ${times(count, (n) => `fragment F${n} on Member { id }`).join(' ')}`;
const chained = (count, wrap) =>
  `{ me { ...F0 } } ${times(count, (n) => `fragment F${n} on Member { ${wrap(`...F${n + 1}`)} }`).join(' ')}
  fragment F${count} on Member { id }`;
const nestedValue = (depth) => times(depth, () => 0).reduce((inner) => [inner], 1);
/** Small on paper, as its lists have no pages, but it multiplies with the demo's data. */
const SPRAWL = `squad { challenges(game: V_SABOTAGE) { audits(first: 1) { campaign { squad {
  challenges(game: V_SABOTAGE) { audits(first: 1) { campaign { squad {
    challenges(game: V_SABOTAGE) { challenge { ${aliased(150, 'title')} } } } } } } } } } } }`;

const rename = (name, below) => `renameSquad(squadId: "${demo.squadId}", name: "${name}") { ${below} }`;

describe.each(Object.entries(ways))('over %s', (_, send) => {
  test.each([
    ['depth', nested(20), nested(21)],
    ['depth, past what a parser can take', nested(20), nested(5000)],
    [
      'depth, through fragments',
      chained(20, (below) => `${'... {'.repeat(68)} ${below} ${'}'.repeat(68)}`),
      chained(92, (below) => `${'squad { me {'.repeat(34)} ${below} ${'}}'.repeat(34)}`),
    ],
    ['aliases', `{ ${aliased(200, 'me { id }')} }`, `{ ${aliased(201, 'me { id }')} }`],
    [
      'aliases in a fragment',
      `{ me { ...A } } fragment A on Member { ${aliased(150, 'id')} }`,
      `{ me { ...A squad { me { ...A } } } } fragment A on Member { ${aliased(150, 'id')} }`,
    ],
    [
      'aliases that repeat count once',
      `{ me { ...A ...A } } fragment A on Member { ${aliased(200, 'id')} }`,
      `{ me { ...A ...A } } fragment A on Member { ${aliased(201, 'id')} }`,
    ],
    ['repeated fields', `{ me { ${'id '.repeat(501)} } }`, `{ me { ${'id '.repeat(502)} } }`],
    [
      'repeated arguments',
      `{ me { squad { ${'campaigns(first: 1) { totalCount } '.repeat(167)} } } }`,
      `{ me { squad { ${'campaigns(first: 1) { totalCount } '.repeat(168)} } } }`,
    ],
    ['fragments in one place', sideBySide(260), sideBySide(261)],
    ['fragments that double', doubling(6), doubling(60)],
    ['lines', `{ me { id } } ${'#\n'.repeat(9999)}`, `{ me { id } } ${'#\r'.repeat(10_000)}`],
    ['words', `{ me { id } } # ${'word '.repeat(30_000)}`, `{ me { id ${'@skip '.repeat(10_000)} } }`],
    [
      'pages within pages',
      `{ me { squad { ${campaigns('allMoments(first: 500) { edges { node { number summary } } }')} } } }`,
      `{ me { squad { ${campaigns(`squad { ${campaigns('moments { edges { node { number } } }')} }`)} } } }`,
    ],
    [
      'introspection',
      getIntrospectionQuery(),
      `{ ${aliased(200, '__schema { types { fields { name args { name } type { fields { name type { name } } } } } }')} }`,
    ],
    [
      'introspection of one type, unless it is skipped',
      `{ __type(name: "Mutation") { fields @skip(if: true) { ${'x'.repeat(900_000)}: name } } }`,
      `query ($name: String = "Mutation") { __type(name: $name) { fields { args { ${'x'.repeat(900_000)}: name } } } }`,
    ],
    ['the size of the body', `{ me { id } } #${'x'.repeat(1_000_000)}`, `{ me { id } } #${'x'.repeat(1_050_000)}`],
    [
      'long aliases',
      `{ games { challenges { ${'x'.repeat(1000)}: __typename } } }`,
      `{ games { challenges { ${'x'.repeat(900_000)}: __typename } } }`,
    ],
    ['the real cost', `{ me { squad { ${everything({ unique: true })} } } }`, `{ me { ${SPRAWL} } }`],
  ])('%s', async (_, within, past) => {
    expect(failureOf(await send({ query: within }))).toBeUndefined();
    const refused = await send({ query: past });
    expect([failureOf(refused), refused.errors.length, refused.data ?? null]).toEqual([PAST_LIMIT, 1, null]);
  });

  test.each([
    ['deep', nestedValue(31), nestedValue(32)],
    ['many', times(19_000, () => 0), times(20_000, () => 0)],
  ])('%s variables', async (_, within, past) => {
    expect(failureOf(await send({ query: '{ me { id } }', variables: { within } }))).toBeUndefined();
    expect(failureOf(await send({ query: '{ me { id } }', variables: { past } }))).toEqual(PAST_LIMIT);
  });

  test.each([
    ['a cycle of fragments', { query: '{ ...A } fragment A on Query { ...A }' }],
    ['a fragment that nothing uses', { query: `{ me { id } } fragment A on Member { ${'id '.repeat(9000)} }` }],
    ['an operation that is not there', { query: 'query A { me { id } }', operationName: 'B' }],
    ['a missing variable', { query: 'query ($id: ID!) { squad(id: $id) { id } }' }],
  ])('%s is malformed, and the reply has no stack trace', async (_, payload) => {
    const result = await send(payload);
    expect(failureOf(result)).toEqual({ code: 'BAD_USER_INPUT', message: expect.any(String) });
    expect(JSON.stringify(result)).not.toMatch(/node_modules|\.js:\d/);
  });

  test('a mutation that is past a limit on paper writes nothing', async () => {
    const written = await appends(server);
    const query = `mutation { ${aliased(201, rename('A', 'id'))} }`;
    const longKeys = `mutation { ${aliased(50, rename('A', '...K'))} } fragment K on Squad { ${'x'.repeat(900_000)}: id }`;
    for (const each of [query, longKeys]) expect(failureOf(await send({ query: each }))).toEqual(PAST_LIMIT);
    expect(await appends(server)).toBe(written);
  });

  test.each([
    ['too costly', `me { ${SPRAWL} }`, { me: { squad: {} } }, 'LIMIT_EXCEEDED'],
    ['wrongly asked for', 'campaigns(first: -1) { totalCount }', {}, 'BAD_USER_INPUT'],
  ])('a mutation whose reply is %s is no failure: each command runs once', async (_, below, left, code) => {
    const written = await appends(server);
    const result = await send({
      query: `mutation { a: ${rename('First', `name ${below}`)} b: ${rename('Second', 'name')} }`,
    });
    expect(result).toEqual({
      data: { a: { name: 'First', ...left }, b: { name: 'Second' } },
      extensions: {
        shortened: {
          message: expect.stringContaining('leaves out'),
          causes: [expect.objectContaining({ extensions: { code } })],
        },
      },
    });
    expect(await appends(server)).toBe(written + 2);
  });
});

test('a GET is held to the same limits', async () => {
  const reply = await fetch(`${server.url}/graphql?query=${encodeURIComponent(nested(21))}`, {
    headers: { 'apollo-require-preflight': 'yes', 'accept-language': 'fr' },
  });
  expect(failureOf(await reply.json())).toEqual({ ...PAST_LIMIT, message: expect.stringContaining('niveaux') });
});

test('a new squad’s token comes back although the rest of its reply is too costly', async () => {
  const { token } = await client(server).call('createDemoSquad', {}, `token ${SPRAWL}`);
  expect(await client(server, token).call('me', {}, 'role')).toEqual({ role: 'OWNER' });
});

test('a push that is too costly ends its subscription, and only that', async () => {
  const id = wire.start({ query: `subscription { squadChanged(squadId: "${demo.squadId}") { me { ${SPRAWL} } } }` });
  expect(failureOf(await wire.resultOf(id))).toEqual(PAST_LIMIT);
  await eventually(() => wire.messages.some((message) => message.id === id && message.type === 'complete'));
  expect(await metric(server, 'debrief_subscriptions')).toBe(0);
});

test('another squad plays on while costly queries pile up', async () => {
  let pending = 6;
  const refusals = times(pending, () => ways.HTTP({ query: `{ me { ${SPRAWL} } }` }).finally(() => pending--));
  await eventually(async () => (await metric(server, 'debrief_in_flight')) > 0);
  await bystander.play(claim('tnt'));
  await bystander.play(withdraw('tnt'));
  expect(pending).toBeGreaterThan(0);
  for (const result of await Promise.all(refusals)) expect(failureOf(result).code).toBe('LIMIT_EXCEEDED');
  expect(await demo.failure('me', {}, `squad { ${everything({ unique: true })} }`)).toBeUndefined();
});

test.each([false, true])(
  'a frame that is too large to read closes its socket, and says why; compressed: %s',
  async (compressed) => {
    const own = await openWire(server, undefined, {}, compressed);
    expect(own.socket.extensions).toBe(compressed ? 'permessage-deflate' : '');
    own.start({ query: `#${'x'.repeat(4_200_000)}` });
    expect(await own.closed).toEqual([1009, 'LIMIT_EXCEEDED']);
  },
);

describe('subscribers', () => {
  const watching = (id, below = 'version') => ({
    query: `subscription { campaignChanged(campaignId: "${id}") { ${below} } }`,
  });

  test('a token has 100 across its sockets, and gets them back when they end', async () => {
    const squad = await newSquad(server);
    const watch = watching((await squad.start()).id);
    const [one, other] = [await openWire(server, squad.owner.token), await openWire(server, squad.owner.token)];
    const results = await Promise.all(times(100, () => one.ask(watch)));
    expect(results.filter(failureOf)).toEqual([]);
    expect(failureOf(await other.ask(watch))).toEqual(PAST_LIMIT);
    expect(failureOf(await other.ask({ query: '{ me { id } }' }))).toBeUndefined();

    one.say({ type: 'complete', id: '1' });
    await eventually(async () => (await metric(server, 'debrief_subscriptions')) === 99);
    expect(failureOf(await other.ask(watch))).toBeUndefined();
    for (const { socket } of [one, other]) socket.terminate();
    await eventually(async () => (await metric(server, 'debrief_subscriptions')) === 0);
  });

  /** An alias is repeated in the reply, which makes a large one cheaply. */
  const BULK = `squad { challenges(game: V_SABOTAGE) { ${'x'.repeat(100_000)}: earned } }`;

  test('one that stops reading holds one push, and gets the latest when it wakes', async () => {
    const squad = await newSquad(server);
    const game = await squad.start();
    const slow = await openWire(server, squad.owner.token);
    await slow.ask(watching(game.id, `version ${BULK}`));
    const size = JSON.stringify(slow.messages.at(-1)).length;
    slow.socket.pause();
    for (let round = 0; round < 15; round++) for (const action of [claim, withdraw]) await game.play(action('tnt'));

    const unsent = await metric(server, 'debrief_unsent_bytes');
    expect([unsent > 0, unsent < 2 * size]).toEqual([true, true]);
    slow.socket.resume();
    await eventually(() => slow.messages.at(-1).payload.data.campaignChanged.version === 31);
    expect(slow.messages.length).toBeLessThan(20);
    slow.socket.terminate();
  });

  test('one that asks for more than it reads is cut off, and the others are not', async () => {
    const { owner } = await newSquad(server);
    const greedy = await openWire(server, owner.token);
    greedy.socket.pause();
    await eventually(async () => (await metric(server, 'debrief_sockets')) === 2);
    times(40, () => greedy.start({ query: `{ me { ${BULK} } }` }));
    await eventually(async () => (await metric(server, 'debrief_sockets')) === 1);
    expect(await metric(server, 'debrief_unsent_bytes')).toBe(0);
    expect(failureOf(await wire.ask({ query: '{ me { id } }' }))).toBeUndefined();
    greedy.socket.terminate();
  });

  test('an address has 500 sockets', async () => {
    const from = (address) => openWire(server, undefined, { 'x-forwarded-for': address });
    const crowd = [];
    while (crowd.length < 500) crowd.push(...(await Promise.all(times(50, () => from('a')))));
    expect(await (await from('a')).closed).toEqual([1013, 'LIMIT_EXCEEDED']);
    crowd.push(await from('b'));
    expect(crowd.filter(({ messages }) => messages[0]?.type === 'connection_ack')).toHaveLength(501);
    for (const { socket } of crowd) socket.terminate();
  });
});

const creating = (count) => ({ query: `mutation { ${aliased(count, 'createSquad(name: "A") { token }')} }` });

async function from(target, address, payload) {
  const headers = { 'content-type': 'application/json', 'x-forwarded-for': `${randomUUID()}, ${address}` };
  return failureOf(
    await (await fetch(`${target.url}/graphql`, { method: 'POST', headers, body: JSON.stringify(payload) })).json(),
  );
}

test('an address creates 60 squads an hour, however it asks', async () => {
  expect(await from(server, 'busy', creating(60))).toBeUndefined();
  const written = await appends(server);
  const socket = await openWire(server, demo.token, { 'x-forwarded-for': 'busy' });
  expect([
    await from(server, 'busy', creating(1)),
    await from(server, 'busy', { query: 'mutation { createDemoSquad { token } }' }),
    failureOf(await socket.ask(creating(1))),
  ]).toEqual([LATER, LATER, LATER]);
  socket.socket.terminate();
  expect(await appends(server)).toBe(written);
  expect(await from(server, 'quiet', creating(1))).toBeUndefined();
});

describe('the rate of requests', () => {
  let limited, squads;
  beforeAll(async () => {
    limited = await startServer({ flags: [], env: { DEBRIEF_RATE_LIMIT: '5' } });
    squads = [await newSquad(limited), await newSquad(limited), await newSquad(limited)];
  });
  afterAll(() => limited.stop());

  test('is counted for each token, over HTTP and WebSocket together, and spares /health', async () => {
    const [{ owner }, other] = squads;
    const own = await openWire(limited, owner.token);
    for (let sent = 0; sent < 3; sent++) await owner.call('games');
    for (let sent = 0; sent < 2; sent++) expect(failureOf(await own.ask({ query: '{ me { id } }' }))).toBeUndefined();

    const response = await owner.post({ query: '{ me { id } }' });
    expect([response.status, response.headers.has('retry-after')]).toEqual([429, true]);
    expect(failureOf(await response.json())).toEqual(LATER);
    expect(failureOf(await own.ask({ query: '{ me { id } }' }))).toEqual(LATER);
    own.socket.terminate();
    expect(await campaignOf(other.owner, (await other.start()).id).play(claim('tnt'))).toMatchObject({ version: 2 });
    expect(await health(limited)).toBe(200);
  });

  test('counts each command of a request', async () => {
    const { owner, squadId } = squads[2];
    const query = `mutation { ${aliased(6, `renameSquad(squadId: "${squadId}", name: "A") { id }`)} }`;
    expect(failureOf(await (await owner.post({ query })).json())).toEqual(LATER);
  });

  test('counts unknown tokens against their address, which a header cannot change', async () => {
    for (const token of ['a', 'b']) await client(limited, token).call('games');
    expect(await client(limited, 'c').failure('games')).toEqual(LATER);
    expect(await from(limited, 'elsewhere', { query: '{ games { id } }' })).toEqual(LATER);
  });

  test('closes a socket that floods it with pings', async () => {
    const own = await openWire(limited);
    times(12_001, () => own.say({ type: 'ping' }));
    expect(await own.closed).toEqual([1013, 'LIMIT_EXCEEDED']);
  });
});
