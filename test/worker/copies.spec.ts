import { seededDice } from '../bot/choose';
import { client, failureOf } from '../e2e/client';
import { startServer } from '../e2e/server';
import { challenge, claim, everything, newSquad, setup, win } from '../e2e/squad';
import { copyOf, PAGE, pagesOf } from './copy';
import { RECORD, someCommand, startSeeded, TABLE, ways } from './script';

const SCRIPTS = Number(process.env.WORKER_SCRIPTS ?? 1);
const STEPS = 25;

let server, device;
beforeAll(async () => {
  [server, device] = await Promise.all([startServer({ store: 'embedded' }), startServer({ store: 'worker' })]);
});
afterAll(() => Promise.all([server.stop(), device.stop()]));

describe.each(ways)('$name, offline in the worker', (way) => {
  test.each(Array.from({ length: SCRIPTS }, (_, index) => index + 1))(
    'seed %i: each forecast is what the server decides once the network is back',
    async (seed) => {
      const dice = seededDice(seed);
      const squad = await newSquad(server);
      const member = await squad.admit('PLAYER');
      const id = await startSeeded(server, squad.squadId, [member, squad.owner], way, { seed, digital: true });

      const copy = copyOf(device, member);
      await copy.fill();
      const first = await copy.send('campaign', { id }, TABLE);
      expect(first).toEqual(await member.send('campaign', { id }, TABLE));

      let table = first.data.campaign;
      const forecasts = [];
      async function queue(field, args) {
        const forecast = await copy.queue(field, { campaignId: id, expectedVersion: table.version, ...args }, TABLE);
        if (failureOf(forecast)?.needsTableDraw) {
          copy.waiting.pop();
          return queue(`play${way.game}`, { action: { drawAtTable: true } });
        }
        forecasts.push(forecast);
        table = forecast.data?.[field] ?? table;
      }
      for (let step = 0; step < STEPS; step++) await queue(...someCommand(dice, way, table, { mayAmend: false }));
      const record = await copy.send('campaign', { id }, RECORD);

      expect(table.version).toBeGreaterThan(first.data.campaign.version + 5);
      for (const [index, command] of copy.waiting.entries())
        expect([command.variables, await (await member.post(command)).json()]).toEqual([
          command.variables,
          forecasts[index],
        ]);
      expect(await member.send('campaign', { id }, RECORD)).toEqual(record);
    },
  );
});

test('an evening offline, from a box edit and a new campaign to a medal, leaves the squad as the server then does', async () => {
  const { squadId, owner } = await newSquad(server);
  const copy = copyOf(device, owner);
  await copy.fill();
  await copy.queue('editMandalorianBox', { squadId, entry: { mission: { id: 'STORY_3', extraSlots: 1 } } }, 'id');
  const { id: campaignId } = (await copy.queue('startVSabotage', { squadId, setup }, 'id')).data.startVSabotage;
  await copy.queue('playVSabotage', { campaignId, action: win(['no-panzerfaust', 'no-grenade']) });
  await copy.queue('describePlay', { campaignId, span: 1, details: { note: 'In the cellar' } });
  const tick = ['tnt', 'no-alarm', 'unhurt-sniper'].map((name) => ({ challenge: challenge(name) }));
  await copy.queue('tickPaperSheet', { squadId, game: 'V_SABOTAGE', tick });
  await copy.queue('archiveCampaign', { campaignId });
  const all = `${everything({ unique: false })} paperSheet(game: V_SABOTAGE) { id }`;
  const forecast = await copy.send('squad', { id: squadId }, all);
  expect(forecast.data.squad.medals[0]).toMatchObject({ earned: true });

  for (const command of copy.waiting) expect(failureOf(await (await owner.post(command)).json())).toBeUndefined();
  expect(await owner.send('squad', { id: squadId }, all)).toEqual(forecast);
});

test('a forecast follows the outbox: a refusal stays one, a command given up is gone, and none is played twice', async () => {
  const squad = await newSquad(server);
  const { id: campaignId, read } = await squad.start();
  const copy = copyOf(device, squad.owner);
  const version = async () => (await copy.send('campaign', { id: campaignId }, 'version')).data.campaign.version;
  expect(await copy.send('campaign', { id: campaignId }, 'version')).toBeNull();
  await copy.fill();

  const refusal = await copy.queue('undo', { campaignId, moment: 2 });
  expect(refusal.data).toBeNull();
  await copy.queue('playVSabotage', { campaignId, action: win() });
  expect([await copy.answer(copy.waiting[0]), await version()]).toEqual([refusal, 2]);

  await copy.queue('playVSabotage', { campaignId, action: claim('tnt') });
  expect(await version()).toBe(3);
  copy.waiting = [copy.waiting[1]];
  expect([await version(), (await read()).version]).toEqual([2, 1]);

  await squad.owner.post(copy.waiting[0]);
  await copy.fill();
  expect([await copy.answer(copy.waiting[0]), await version()]).toEqual([
    { data: { playVSabotage: { version: 2 } } },
    2,
  ]);

  await device.copies('remove', copy.name);
  expect(await copy.send('campaign', { id: campaignId }, 'version')).toBeNull();
});

describe('logCopy', () => {
  const LENGTH = 420;
  const recordsOf = (pages) => pages.flatMap(({ records }) => JSON.parse(records));
  const endsAfter = (records) =>
    Object.fromEntries(records.map(({ stream, revision, hash }) => [stream, { length: revision + 1, hash }]));
  let squad, pages, records;

  beforeAll(async () => {
    squad = await newSquad(server);
    const { id } = await squad.start();
    const turns = Array.from(
      { length: 60 },
      (_, at) => `a${at}: archiveCampaign(campaignId: "${id}", archived: ${at % 2 === 0}) { id }`,
    );
    for (let made = 0; made < LENGTH; made += turns.length)
      await squad.owner.post({ query: `mutation { ${turns.join(' ')} }` });
    pages = await pagesOf(squad.owner, '{}');
    records = recordsOf(pages);
  });

  test('gives a long log in pages, each record once and in order, and from any end only the rest', async () => {
    expect(pages.map(({ fromStart, hasMore }) => [fromStart, hasMore])).toEqual([
      [false, true],
      [false, false],
    ]);
    expect(records.map(({ revision }) => revision)).toEqual([0, ...Array(LENGTH + 1).keys()]);
    const rest = await pagesOf(squad.owner, JSON.stringify(endsAfter(records.slice(0, 400))));
    expect([rest[0].fromStart, recordsOf(rest)]).toEqual([false, records.slice(400)]);
  });

  test.each([
    ['went on differently', (last) => ({ ...last, hash: '0'.repeat(64) })],
    ['went differently before its end', (last) => ({ ...last, revision: 7, hash: '0'.repeat(64) })],
    ['was longer', (last) => ({ ...last, revision: last.revision + 1 })],
    ['had another campaign', (last) => ({ ...last, stream: 'campaign-lost' })],
  ])('a copy of a log that %s is told to start again, once', async (_, change) => {
    const again = await pagesOf(squad.owner, JSON.stringify(endsAfter([...records, change(records.at(-1))])));
    expect([again.map(({ fromStart }) => fromStart), recordsOf(again)]).toEqual([[true, false], records]);
  });

  test('the worker takes a page twice, forecasts only from a whole copy, and empties it when told to', async () => {
    const other = await newSquad(server, 'Another log');
    const copy = copyOf(device, squad.owner);
    await copyOf(device, other.owner, copy.name).fill();
    const [first, second] = await pagesOf(squad.owner, await device.copies('ends', copy.name));
    // The last page is of a tab that did not see the copy being emptied.
    const late = { ...second, records: JSON.stringify(records.slice(-1)) };
    for (const page of [first, { ...first, fromStart: false }, late]) await device.copies('add', copy.name, page);
    expect(await copy.send('squad', { id: squad.squadId }, 'name')).toBeNull();

    await device.copies('add', copy.name, second);
    expect(JSON.parse(await device.copies('ends', copy.name))).toEqual(endsAfter(records));
  });

  test('pushes what is new, of this squad alone, and ends when its member is removed', async () => {
    const { squadId, owner, admit, start } = await newSquad(server);
    const viewer = await admit('VIEWER');
    const socket = viewer.socket('logCopy', { ends: '{}' }, PAGE);
    expect(recordsOf([await socket.until()]).map(({ stream }) => stream)).toEqual(Array(3).fill(`squad-${squadId}`));
    const { id } = await start();
    expect(recordsOf([await socket.until()])).toMatchObject([{ stream: `campaign-${id}`, revision: 0 }]);

    await owner.call('revokeMember', { squadId, memberId: viewer.id });
    expect(failureOf(await socket.next())).toMatchObject({ code: 'UNAUTHENTICATED' });
    expect(await socket.next()).toBeUndefined();
    const again = viewer.socket('logCopy', { ends: '{}' }, PAGE);
    expect(failureOf(await again.next())).toMatchObject({ code: 'UNAUTHENTICATED' });
    await Promise.all([socket.close(), again.close()]);
  });

  test.each([
    ...['', 'not JSON', 'null', '[]', '{"a":null}', '{"a":{"length":1}}'],
    ...['0', '-1', '1.5', '"1"', '1e99'].map((length) => `{"a":{"length":${length},"hash":"b"}}`),
  ])('refuses the ends %j', async (ends) => {
    const socket = squad.owner.socket('logCopy', { ends }, PAGE);
    expect(failureOf(await socket.next())).toMatchObject({
      code: 'BAD_USER_INPUT',
      message: expect.stringContaining('“ends”'),
    });
    await socket.close();
  });
});

test('a copy gives a device that the owner signed in its seat and no card, and loses a name that is forgotten', async () => {
  const { squadId, owner, admit } = await newSquad(server);
  const [ben, cy] = [await admit('PLAYER', 'Ben'), await admit('VIEWER', 'Cy')];
  const mission = { mission: 'STORY_1', players: 2, digital: ['SKILLS'] };
  const { id } = await owner.call('startMandalorian', { squadId, setup: mission }, 'id');
  for (const action of [{ takeSeats: [1, 2] }, { beginLiveLog: true }])
    await ben.call('playMandalorian', { campaignId: id, action });
  const { code } = await owner.call('inviteMember', { squadId, memberId: ben.id }, 'code');
  const phone = client(server, (await client(server).call('acceptInvitation', { code }, 'token')).token);
  const copy = copyOf(device, phone);
  const fields =
    'squad { members { id name } } state { ... on MandalorianState { seats { mine handSize secrets { hand } } } }';
  await copy.fill();
  await owner.call('forgetPerson', { squadId, memberId: cy.id });
  await copy.fill();

  const offline = await copy.send('campaign', { id }, fields);
  expect(offline).toEqual(await phone.send('campaign', { id }, fields));
  expect(offline.data.campaign.state.seats[0]).toEqual({ mine: true, handSize: 4, secrets: null });
  expect(offline.data.campaign.squad.members[2].name).toBe('Former member');
});
