import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildClientSchema, buildSchema, getIntrospectionQuery, lexicographicSortSchema, printSchema } from 'graphql';
import { newHeader } from '../../libs/backups/src/file/format';
import { backupText } from '../../libs/backups/src/file/write';
import { seededDice } from '../bot/choose';
import { client } from '../e2e/client';
import { fileRequest, verified } from '../e2e/files';
import { storedRecords } from '../e2e/log';
import { startServer } from '../e2e/server';
import { challenge, newSquad, win } from '../e2e/squad';
import { RECORD, someCommand, startSeeded, TABLE, ways } from './script';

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

/** Started on the server, and given to the device with its secrets, so both have the same ids, token and seed. */
async function startInBoth(way, seed) {
  const { squadId, owner } = await newSquad(server);
  const id = await startSeeded(server, squadId, [owner], way, { seed, digital: seed % 3 });
  const streams = [`squad-${squadId}`, `campaign-${id}`];
  const records = (await storedRecords(server)).filter(({ stream }) => streams.includes(stream));
  let body = '';
  for await (const piece of backupText(newHeader(squadId, null), [records])) body += piece;
  await fileRequest(device, null, 'squads', { body });
  return { id, homes: [client(device, owner.token), owner] };
}

describe.each(ways)('$name', (way) => {
  const { game } = way;
  const accepted = new Set();

  test.each(Array.from({ length: SCRIPTS }, (_, index) => index + 1))(
    'seed %i: one script gets the same answers from a server and from the worker, digital draws included',
    async (seed) => {
      const dice = seededDice(seed);
      const { id, homes } = await startInBoth(way, seed);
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
      for (let step = 0; step < STEPS; step++) await send(...someCommand(dice, way, table, { mayAmend: true }));

      // A short script may lack these.
      await send('rewind', { to: 2 });
      await send(`amend${game}`, { edits: [{ how: 'STRIKE', moment: 2 }], dropRefused: true });
      await send('undo', { moment: table.head.number });
      await send('redo', {});
      expect(await ask('campaign', { id }, RECORD)).toBeDefined();
      expect([...accepted].sort()).toEqual([`amend${game}`, `play${game}`, 'redo', 'rewind', 'undo']);
    },
  );
});
