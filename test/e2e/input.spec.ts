import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildClientSchema, getIntrospectionQuery, lexicographicSortSchema, printSchema } from 'graphql';
import { appends, client, failureOf } from './client';
import { startServer } from './server';
import { challenge, everything, newSquad, setup, win } from './squad';

let server, squad, owner, squadId, campaignId, code;
beforeAll(async () => {
  server = await startServer();
  squad = await newSquad(server);
  ({ owner, squadId } = squad);
  campaignId = (await squad.start()).id;
  ({ code } = await squad.invite('PLAYER'));
});
afterAll(() => server.stop());

const sentence = expect.stringMatching(/^[A-Z“].* .*[.?]$/su);

async function expectRefused(send, expected) {
  const [written, logged] = [await appends(server), server.output().stderr];
  expect(await send()).toEqual({ message: sentence, ...expected });
  expect(await appends(server)).toBe(written);
  expect(server.output().stderr).toBe(logged);
}

const inSquad = (field, args) => () => owner.failure(field, { squadId, ...args });
const inCampaign = (field, args) => () => owner.failure(field, { campaignId, ...args });
const reading = (selection) => () => owner.failure('campaign', { id: campaignId }, selection);
const playing = (action) => inCampaign('playVSabotage', { action });
const starting = (changes) => inSquad('startVSabotage', { setup: { ...setup, ...changes } });
const entering = (entry) => inSquad('editVSabotageBox', { entry });
const posting = (body) => async () => failureOf(await (await owner.post(body)).json());

describe.each(
  Object.entries({
    NOT_FOUND: {
      'an unknown squad': () => owner.failure('squad', { id: 'nope' }),
      'an empty campaign id': () => owner.failure('campaign', { id: '' }),
      'a huge campaign id': inCampaign('redo', { campaignId: 'x'.repeat(100_000) }),
      'a command to an unknown squad': inSquad('startVSabotage', { squadId: 'nope', setup }),
      'an unknown member': inSquad('revokeMember', { memberId: 'nope' }),
      'an unknown invitation': inSquad('revokeInvitation', { invitationId: 'nope' }),
      'an unknown code': () => owner.failure('acceptInvitation', { code: '', name: 'Noor' }),
      'an unknown operation': starting({ operations: ['constructor', '__proto__'] }),
      'a draft with an unknown terrain': inSquad('previewVSabotageSetup', { setup: { terrain: 'nope' } }),
      'an unknown challenge': playing(win(['nope'])),
      'an unknown terrain': playing(win([], { terrain: -1 })),
      'an unknown medal': entering({ medal: { rank: 0 } }),
      'undoing an unknown moment': inCampaign('undo', { moment: 9 }),
      'rewinding to moment 0': inCampaign('rewind', { to: 0 }),
      'the state at moment 0': reading('state(at: 0) { status }'),
      'the audits at an unknown moment': reading('audits(at: 9) { verdict }'),
      'an unknown moment': reading('moment(number: -1) { number }'),
    },
    BAD_USER_INPUT: {
      'undoing the set-up': inCampaign('undo', { moment: 1 }),
      'a second owner': inSquad('invite', { role: 'OWNER' }),
      'revoking the owner': async () => inSquad('revokeMember', { memberId: (await owner.call('me', {}, 'id')).id })(),
      'joining without a name': () => owner.failure('acceptInvitation', { code, name: null }),
      'a guessable commandId': () => owner.failure('createSquad', { name: 'Jedburgh', commandId: '1' }),
      'an empty commandId': inCampaign('archiveCampaign', { commandId: '' }),
      'a set-up of nulls': inSquad('startVSabotage', { setup: { terrain: null, operations: null, commandos: null } }),
      'a null stage': entering({ operation: { id: 'green', stages: [null] } }),
      'an empty stage': entering({ operation: { id: 'green', stages: [[]] } }),
      'a medal of no boxes': entering({ medal: { rank: 1, boxes: 0 } }),
      'a null action': playing(null),
      'a null choice of action': playing({ claim: null }),
      'two actions in one': playing({ ...win(), claim: { terrain: 1, challenges: [] } }),
      'a null name': () => owner.failure('createSquad', { name: null }),
      'a made-up cursor': reading('moments(after: "abc") { totalCount }'),
      'a negative cursor': reading('squad { campaigns(after: "-1") { totalCount } }'),
      'a negative page': reading('moments(first: -1) { totalCount }'),
      'an unknown field': reading('nope'),
      'a syntax error': reading('{'),
      'a syntax error over WebSocket': async () => failureOf(await owner.socket('me', {}, '{').next()),
      'a body that is not JSON': posting('{'),
      'a body without a query': posting({}),
      'a subscription over HTTP': inCampaign('campaignChanged', {}),
    },
    CONFLICT: {
      'a stale version': inCampaign('playVSabotage', { action: win(), expectedVersion: 0 }),
      'a version to come': inCampaign('rewind', { to: 1, expectedVersion: 2 }),
      'nothing to redo': inCampaign('redo', {}),
    },
    LIMIT_EXCEEDED: {
      'a huge commandId': inCampaign('archiveCampaign', { commandId: 'x'.repeat(129) }),
      'a huge list': playing(win(Array(201).fill('tnt'))),
      'a huge page': reading('allMoments(first: 501) { totalCount }'),
      'an oversize body': posting({ query: `{ games { id } } #${'x'.repeat(1_100_000)}` }),
    },
  }),
)('%s', (code, cases) => {
  test.each(Object.entries(cases))('%s', (_, send) => expectRefused(send, { code }));
});

test.each([
  ['vs.modes', starting({ modes: [] })],
  ['vs.campaign.boxes', starting({ expansion: 'RESISTANCE' })],
  ['vs.campaign.advance', playing(win([], { terrain: 3 }))],
  ['vs.terrain-end', playing(win([], { eliminated: ['SNIPER', 'SCOUT'] }))],
])('a broken rule names itself: %s', (rule, send) =>
  expectRefused(send, { code: 'RULE_VIOLATION', rule, overridable: false }),
);

test.each(
  Object.entries({
    empty: '',
    blank: ' \t\u00a0',
    invisible: '\u200b\u2060',
    'made of fillers': '\u3164\u115f',
    huge: 'x'.repeat(81),
    'on two lines': 'one\ntwo',
    'in two paragraphs': 'one\u2029two',
    'half a character': 'one\ud83d',
  }),
)('a name that is %s is refused wherever names go', async (kind, name) => {
  const refusal = kind === 'huge' ? 'LIMIT_EXCEEDED' : 'BAD_USER_INPUT';
  for (const send of [
    () => owner.failure('createSquad', { name }),
    () => owner.failure('createSquad', { name: 'Jedburgh', ownerName: name }),
    () => owner.failure('acceptInvitation', { code, name }),
    inSquad('renameSquad', { name }),
    inSquad('startVSabotage', { setup, name }),
    entering({ terrain: { name, box: 'BASE' } }),
    entering({ operation: { name, box: 'BASE' } }),
    entering({ operation: { id: 'green', stages: [[name]] } }),
    entering({ medal: { rank: 2, cards: [{ name, colour: 'BLUE' }] } }),
  ]) {
    await expectRefused(send, { code: refusal, message: expect.stringContaining('A name takes') });
  }
});

test('a preview answers with the refusal that the command would get, and writes nothing', async () => {
  const written = await appends(server);
  const REFUSAL = 'refusal { code rule message overridable }';
  const draft = (changes) => owner.call('previewVSabotageSetup', { squadId, setup: { ...setup, ...changes } }, REFUSAL);
  const action = (action) => owner.call('previewVSabotage', { campaignId, action }, REFUSAL);
  const ahead = win([], { terrain: 3 });

  expect([await draft({}), await action(win())]).toEqual([{ refusal: null }, { refusal: null }]);
  expect(await draft({ modes: [] })).toEqual({ refusal: await starting({ modes: [] })() });
  expect(await action(ahead)).toEqual({ refusal: await playing(ahead)() });
  expect(await appends(server)).toBe(written);
});

test('an explicit null is the same as leaving an argument out', async () => {
  const nulls = (...names) => Object.fromEntries(names.map((name) => [name, null]));
  const [plain, explicit] = [await newSquad(server), await newSquad(server)];
  await (await plain.start()).play(win());

  const edit = (entry) => explicit.owner.call('editVSabotageBox', { squadId: explicit.squadId, entry });
  await edit({ operation: { id: 'snowflake', ...nulls('name', 'box', 'commandos', 'stages') } });
  await edit({ medal: { rank: 1, ...nulls('boxes', 'cards') } });
  const game = await explicit.start({
    setup: { ...setup, ...nulls('terrain', 'expansion', 'veteran', 'modifiers') },
    ...nulls('name', 'commandId'),
  });
  const report = nulls('terrain', 'commandos', 'replacements', 'eliminated', 'claims');
  await game.play(win([], report), nulls('commandId', 'expectedVersion'));

  const all = everything({ unique: false });
  expect(await explicit.read(all)).toEqual(await plain.read(all));
  expect(
    await game.read(`moments(first: null, after: null) { totalCount } audits(at: null, span: null) { span }
      squad { campaigns(archived: null) { totalCount } }`),
  ).toEqual({ moments: { totalCount: 2 }, audits: [], squad: { campaigns: { totalCount: 1 } } });
});

test('a terrain that does not exist has no audits and no prospects', async () => {
  const selection = [-1, 0, 99].map(
    (span, n) => `a${n}: audits(span: ${span}) { span } p${n}: prospects(span: ${span}) { standing }`,
  );
  expect(Object.values(await owner.call('campaign', { id: campaignId }, selection.join(' '))).flat()).toEqual([]);
});

test.each([
  '<img src=x onerror="alert(1)"> &amp;',
  `L'été "42"; DROP TABLE squads --`,
  `{name} '{' {n, plural} # $& \\`,
  `${'🎖'.repeat(70)}👩‍👩‍👧`,
  'المقاومة \u200fמחתרת',
  '__proto__',
])('the name %s comes back as typed, inside messages too', async (name) => {
  const named = await newSquad(server, ` ${name} `);
  const entry = { squadId: named.squadId, entry: { terrain: { name, box: 'BASE' } } };
  await named.owner.call('editVSabotageBox', entry);
  const game = await named.start({ name, setup: { terrain: 'own-1', commandos: ['SNIPER'] } });
  await game.play({ debriefTerrain: { result: 'WON', claims: [challenge('tnt')] } });

  const inside = expect.stringContaining(name);
  expect(await game.read('name squad { name } head { summary } audits { spanName }')).toEqual({
    name,
    squad: { name },
    head: { summary: inside },
    audits: [{ spanName: inside }],
  });
  expect(await named.owner.failure('editVSabotageBox', entry)).toEqual({ code: 'BAD_USER_INPUT', message: inside });
});

test('the demo is the same each time', async () => {
  const demo = () => client(server).call('createDemoSquad', {}, `token squad { ${everything({ unique: false })} }`);
  const [one, other] = [await demo(), await demo()];
  expect(other.token).not.toBe(one.token);
  expect(other.squad).toEqual(one.squad);
  expect(one.squad).toMatchObject({ example: true, campaigns: { totalCount: 14 } });
  expect(one.squad.medals[0].earned).toBe(true);
});

test('the served schema is the committed one', async () => {
  const { data } = await (await client(server).post({ query: getIntrospectionQuery({ oneOf: true }) })).json();
  const served = printSchema(lexicographicSortSchema(buildClientSchema(data)));
  expect(`${served}\n`).toBe(readFileSync(join(__dirname, '..', '..', 'schema.graphql'), 'utf8'));
});
