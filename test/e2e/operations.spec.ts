import { once } from 'node:events';
import { request } from 'node:http';
import { appends, client, failureOf } from './client';
import { startServer } from './server';
import { newSquad, win } from './squad';
import { eventually, health, metric, openWire } from './wire';

let server, squad, game;
beforeAll(async () => {
  server = await startServer({ flags: ['--rate-limit', '0', '--log-level', 'info'] });
  squad = await newSquad(server, 'A private name');
  game = await squad.start();
  await game.play(win(), { commandId: 'a private commandId' });
  await squad.owner.failure('redo', { campaignId: game.id });
});
afterAll(() => server.stop());

const logLines = () =>
  server
    .output()
    .stderr.trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

test('each command is a line of JSON, with nothing that a player sent or was given', async () => {
  const { code, token } = await squad.admit('PLAYER', 'A private player');
  await eventually(() => server.output().stderr.includes('acceptInvitation'));
  expect(logLines()).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ msg: 'started', address: server.url }),
      {
        level: 'info',
        time: expect.stringMatching(/^\d{4}-.*Z$/),
        msg: 'command',
        command: 'redo',
        outcome: 'CONFLICT',
        ms: expect.any(Number),
        squad: squad.squadId,
      },
    ]),
  );
  const leaked = ['private', code, token, squad.owner.token].filter((text) => server.output().stderr.includes(text));
  expect(leaked).toEqual([]);
});

test('/metrics has the latency of commands by outcome, and the lag of the projections', async () => {
  const commands = (part, labels) => metric(server, `debrief_command_duration_seconds_${part}{${labels}}`);
  expect(await commands('count', 'command="playVSabotage",outcome="OK"')).toBe(1);
  expect(await commands('sum', 'command="playVSabotage",outcome="OK"')).toBeGreaterThan(0);
  expect(await commands('count', 'command="redo",outcome="CONFLICT"')).toBe(1);
  expect(await metric(server, 'debrief_projection_lag_seconds')).toBeGreaterThan(0);
  expect(await metric(server, 'debrief_store_up')).toBe(1);

  const reply = await fetch(`${server.url}/metrics`);
  expect(reply.headers.get('content-type')).toContain('text/plain; version=0.0.4');
  expect(await reply.text()).not.toContain(squad.squadId);
});

test.each([
  ['GET', '/', 200],
  ['GET', '/health', 200],
  ['GET', '/assets/nope.js', 404],
  ['GET', '/assets/%00', 400],
  ['GET', '/%zz', 400],
  ['GET', '/graphql', 400],
  ['POST', '/graphql', 400],
  ['DELETE', '/nope', 404],
])('%s %s has the security headers, asks for no HTTPS and shows no stack trace', async (method, path, status) => {
  const reply = await fetch(server.url + path, { method });
  const headers = Object.fromEntries(reply.headers);
  expect([reply.status, headers]).toMatchObject([
    status,
    {
      'content-security-policy': expect.stringMatching(/default-src 'self'.*frame-ancestors 'none'/),
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
    },
  ]);
  expect(JSON.stringify(headers)).not.toMatch(/strict-transport|upgrade-insecure|'unsafe-/);
  expect(await reply.text()).not.toMatch(/node_modules|\.js:\d/);
});

test('a shutdown finishes what it accepted, over HTTP and WebSocket, and refuses the rest', async () => {
  const before = await appends(server);
  const body = JSON.stringify({ query: `mutation { archiveCampaign(campaignId: "${game.id}") { archived } }` });
  const slowPhone = request(`${server.url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${squad.owner.token}` },
  });
  slowPhone.write(body.slice(0, 10));
  const wire = await openWire(server);
  const demo = wire.ask({ query: 'mutation { createDemoSquad { token squad { campaigns { totalCount } } } }' });
  await eventually(async () => (await appends(server)) > before);
  await eventually(async () => (await metric(server, 'debrief_in_flight')) > 0);

  let stopped;
  const restarted = server.restart('SIGTERM', async (result) => void (stopped = result));
  await eventually(async () => (await health(server)) === 503);
  const stopping = { code: 'UNAVAILABLE', message: expect.stringContaining('stopping') };
  expect(await squad.owner.failure('renameSquad', { squadId: squad.squadId, name: 'Too late' })).toEqual(stopping);
  expect(failureOf(await wire.ask({ query: '{ games { id } }' }))).toEqual(stopping);
  process.kill(server.pid(), 'SIGTERM');

  const { token, squad: made } = (await demo).data.createDemoSquad;
  const [reply] = await once(slowPhone.end(body.slice(10)), 'response');
  expect(JSON.parse(Buffer.concat(await reply.toArray()))).toEqual({ data: { archiveCampaign: { archived: true } } });
  expect(await wire.closed).toEqual([1001, 'Going away']);
  await restarted;

  expect(stopped).toMatchObject({ code: 0, stderr: expect.stringMatching(/"stopping".*"stopped"}\n$/s) });
  expect(await game.read('archived squad { name }')).toEqual({ archived: true, squad: { name: 'A private name' } });
  expect(await client(server, token).call('me', {}, 'squad { campaigns { totalCount } }')).toEqual({ squad: made });
});
