import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildClientSchema, buildSchema, getIntrospectionQuery, lexicographicSortSchema, printSchema } from 'graphql';
import { seededDice } from '../bot/choose';
import { client } from '../e2e/client';
import { verified } from '../e2e/files';
import { openStoreOf } from '../e2e/log';
import { startServer } from '../e2e/server';
import { challenge, newSquad, win } from '../e2e/squad';
import { games, RECORD, someCommand, TABLE } from './script';

const SCRIPTS = Number(process.env.WORKER_SCRIPTS ?? 1);
const STEPS = 45;

let server, device;
beforeAll(async () => {
  [server, device] = await Promise.all([startServer({ store: 'embedded' }), startServer({ store: 'worker' })]);
});
afterAll(() => Promise.all([server.stop(), device.stop()]));

test('the worker’s schema is schema.graphql', async () => {
  const query = getIntrospectionQuery({ inputValueDeprecation: true, oneOf: true });
  const { data } = await (await client(device).post({ query })).json();
  const printed = (schema) => printSchema(lexicographicSortSchema(schema));
  const published = buildSchema(readFileSync(join(__dirname, '../../schema.graphql'), 'utf8'));
  expect(printed(buildClientSchema(data))).toBe(printed(published));
});

test('a certificate that the worker signs passes `debrief verify`', async () => {
  const squad = await newSquad(device);
  await (await squad.start()).play(win(['tnt']));
  const subject = { squadId: squad.squadId, challenge: challenge('tnt') };
  expect(await verified(device, squad.owner, subject)).toMatchObject({ code: 0, stderr: '' });
});

test('a phone that is home to a squad stays its owner, even with a recovery link or another owner', async () => {
  const { squadId, owner, admit } = await newSquad(device);
  const { id: memberId } = await admit('PLAYER');
  await owner.call('createRecoveryLink', { squadId });
  const [{ id: deviceId }] = (await owner.call('me', {}, 'devices { id }')).devices;
  const refused = { code: 'BAD_USER_INPUT', message: expect.stringContaining('lives on this device') };
  expect(await owner.failure('signOutDevice', { squadId, deviceId })).toMatchObject(refused);
  expect(await owner.failure('handOverSquad', { squadId, memberId })).toMatchObject(refused);
  await owner.call('changeRole', { squadId, memberId, role: 'OWNER' });
});

/** Started on the device, and put into the server's store as it is, so both have the same ids, token and seed. */
async function startInBoth(game, setup) {
  const { squadId, owner } = await newSquad(device);
  const { id } = await owner.call(`start${game}`, { squadId, setup }, 'id');
  const store = await openStoreOf(server);
  for (const record of await device.records())
    if ([`squad-${squadId}`, `campaign-${id}`].includes(record.stream))
      await store.append(record.stream, record.revision - 1, [record]);
  await store.close();
  return { id, homes: [owner, client(server, owner.token)] };
}

describe.each(Object.keys(games))('%s', (game) => {
  const accepted = new Set();

  test.each(Array.from({ length: SCRIPTS }, (_, index) => index + 1))(
    'seed %i: one script gets the same answers from a server and from the worker, digital draws included',
    async (seed) => {
      const dice = seededDice(seed);
      const { id, homes } = await startInBoth(game, games[game].setup(seed % 3));
      async function ask(...request) {
        const [onDevice, onServer] = await Promise.all(homes.map((home) => home.send(...request)));
        expect([request, onDevice]).toEqual([request, onServer]);
        return onServer.data?.[request[0]];
      }

      let table = await ask('campaign', { id }, TABLE);
      async function send(field, args) {
        const after = await ask(field, { campaignId: id, ...args }, TABLE);
        if (after) accepted.add(field);
        table = after ?? table;
      }
      for (let step = 0; step < STEPS; step++) await send(...someCommand(dice, game, table, { mayAmend: true }));

      // The draws differ from run to run, so these are not left to chance.
      await send('rewind', { to: 2 });
      await send(`amend${game}`, { edits: [{ how: 'STRIKE', moment: 2 }], dropRefused: true });
      await send('undo', { moment: table.head.number });
      await send('redo', {});
      expect(await ask('campaign', { id }, RECORD)).toBeDefined();
      expect([...accepted].sort()).toEqual([`amend${game}`, `play${game}`, 'redo', 'rewind', 'undo']);
    },
  );
});
