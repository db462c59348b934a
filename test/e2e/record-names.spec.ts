import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { client } from './client';
import { debrief, scratchFolder, startServer } from './server';
import { newSquad, win } from './squad';

let server;
beforeAll(async () => (server = await startServer({ store: 'double' })));
afterAll(() => server.stop());

/** As EventStoreDB's stream browser shows them. */
const eventsIn = (namespace) =>
  server.double.log.all
    .filter(({ stream }) => stream.startsWith(namespace))
    .map(({ type, id, data, metadata }) => {
      const [entry, meta] = [data, metadata].map((bytes) => JSON.parse(Buffer.from(bytes)));
      return { type, id, entry, metadata: meta };
    });

test('a record is named for its game and action, and its metadata tells whose it is', async () => {
  const squad = await newSquad(server);
  const game = await squad.start();
  await game.play(win(), { commandId: 'a command’s id' });
  await game.undo(2);
  await game.archive(true);
  const events = eventsIn(server.env.DEBRIEF_NAMESPACE);
  expect(events.map(({ type }) => type)).toEqual([
    'SquadCreated',
    'VSabotageCampaignStarted',
    'VSabotageDebriefTerrain',
    'VSabotageUndo',
    'VSabotageCampaignArchived',
  ]);
  const whose = { squad: squad.squadId, member: (await squad.owner.call('me', {}, 'id')).id };
  expect([events[0].metadata, events[2].metadata]).toEqual([
    { ...whose, $correlationId: events[0].id },
    { ...whose, campaign: game.id, $correlationId: events[2].entry.command.key },
  ]);
});

test('every secret action has one name, and a restored record has its name and metadata', async () => {
  await client(server).call('createDemoSquad', {}, 'token');
  const { squadId, owner } = await newSquad(server);
  const setup = { mission: 'STORY_1', players: 1, digital: ['SKILLS'] };
  const { id: campaignId } = await owner.call('startMandalorian', { squadId, setup }, 'id');
  await owner.call('playMandalorian', { campaignId, action: { beginLiveLog: true } });
  const events = eventsIn(server.env.DEBRIEF_NAMESPACE);
  const secret = events.filter(({ entry }) => entry.body.type === 'MomentPlayed' && entry.secret);
  expect(new Set(secret.map(({ type }) => type))).toEqual(new Set(['MandalorianSecretAction']));
  expect(events.filter(({ type }) => /MomentPlayed|HeadMoved/.test(type))).toEqual([]);

  const folder = scratchFolder();
  const file = join(folder, 'backup.jsonl');
  await server.run('export', '--out', file);
  await debrief(['import', file, '--data', folder], { ...server.env, DEBRIEF_NAMESPACE: 'restored' });
  rmSync(folder, { recursive: true });
  const byId = (list) => list.toSorted((a, b) => a.id.localeCompare(b.id));
  expect(byId(eventsIn('restored'))).toEqual(byId(events));
});
