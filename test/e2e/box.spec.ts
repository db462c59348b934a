import { appends, client, nodes } from './client';
import { fileRequest, verified } from './files';
import { startServer } from './server';
import { newSquad } from './squad';

let server;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

const own = (kind, name, more = {}) => ({ own: { kind, name, ...more } });

async function squadWith(game, ...entries) {
  const squad = await newSquad(server, 'Owls');
  const edit = (entry, more = {}) => squad.owner.call(`edit${game}Box`, { squadId: squad.squadId, entry, ...more });
  for (const entry of entries) await edit(entry);
  const start = async (setup) => (await squad.owner.call(`start${game}`, { squadId: squad.squadId, setup }, 'id')).id;
  return { ...squad, edit, start };
}

test('a file is previewed without a write, loaded once, and marked with its source', async () => {
  const typed = await squadWith(
    'Mandalorian',
    own('CHARACTER', 'Boba'),
    { mission: { id: 'STORY_1', cast: ['OWN_CHARACTER_1', 'BURG'] } },
    { character: { id: 'BURG', health: 7 } },
  );
  const { boxFile: file } = await typed.read('boxFile(game: MANDALORIAN)');
  const { owner, squadId, edit, read } = await squadWith('Mandalorian', own('CHARACTER', 'Fennec'), {
    character: { id: 'BURG', health: 6 },
  });

  const written = await appends(server);
  const changes = await owner.call(
    'previewMandalorianBox',
    { squadId, entry: { file } },
    'subject label before beforeSource after',
  );
  expect(changes.map(Object.values)).toEqual([
    ['Boba', 'Character', null, null, 'Boba'],
    ['Burg', 'Health', '6', 'ENTERED', '7'],
    ['Story mission 1', 'Characters', 'The Mandalorian and IG-11', 'PUBLISHED', 'Boba and Burg'],
  ]);
  const broken = file.replace('"burg"\n', '"Bossk"\n');
  for (const field of ['previewMandalorianBox', 'editMandalorianBox']) {
    expect(await owner.failure(field, { squadId, entry: { file: broken } })).toEqual({
      code: 'BAD_USER_INPUT',
      message: 'Story mission 1: “Bossk” is neither in this file nor in your box.',
    });
  }
  expect(await appends(server)).toBe(written);

  for (let time = 0; time < 2; time++) await edit({ file }, { commandId: 'load' });
  expect(await appends(server)).toBe(written + 1);
  const { mandalorianBox: box } = await read('mandalorianBox { missions { cast { id name } castSource loadedFrom } }');
  expect(box.missions[0]).toEqual({
    cast: [
      { id: 'OWN_CHARACTER_2', name: 'Boba' },
      { id: 'BURG', name: 'Burg' },
    ],
    castSource: 'LOADED',
    loadedFrom: 'Owls',
  });
});

test('a squad’s own names are its alone, and show in play, refusals, history, statistics and files', async () => {
  const [squad, other] = [
    await squadWith('VSabotage', own('COMMANDO', 'Nancy {0}')),
    await squadWith('VSabotage', own('COMMANDO', 'Odette')),
  ];
  const setup = { terrain: 'base-souterraine', commandos: ['OWN_COMMANDO_1', 'SNIPER'] };
  const [id, otherId] = [await squad.start(setup), await other.start(setup)];
  const team = 'state { ... on VSabotageState { team { name } } }';
  const watcher = other.owner.socket('campaignChanged', { campaignId: otherId }, team);
  expect((await watcher.until()).state.team[0]).toEqual({ name: 'Odette' });
  await watcher.close();

  const twice = { squadId: squad.squadId, setup: { ...setup, commandos: ['OWN_COMMANDO_1', 'OWN_COMMANDO_1'] } };
  expect((await squad.owner.failure('startVSabotage', twice)).message).toContain('Nancy {0}');
  await squad.owner.call('playVSabotage', {
    campaignId: id,
    action: { debriefTerrain: { result: 'WON', eliminated: ['SNIPER'] } },
  });
  expect(
    (await verified(server, squad.owner, { squadId: squad.squadId, challenge: 'vs.challenge.lone-survivor' })).code,
  ).toBe(0);

  await squad.edit(own('COMMANDO', 'Nancy Wake', { number: 1 }));
  const { statistics, subjects, moments } = await squad.read(`statistics(game: V_SABOTAGE) { winRates { name won } }
    subjects(game: V_SABOTAGE) { id name } moments(filter: { subjects: ["OWN_COMMANDO_1"] }) { edges { node { details } } }`);
  expect(statistics.winRates).toContainEqual({ name: 'Nancy Wake', won: 1 });
  expect(subjects.filter((each) => each.id.startsWith('OWN'))).toEqual([{ id: 'OWN_COMMANDO_1', name: 'Nancy Wake' }]);
  expect(nodes(moments)[0].details.join()).toContain('Nancy Wake');
  expect(await (await fileRequest(server, squad.owner, `squads/${squad.squadId}/plays.csv`)).text()).toContain(
    'Nancy Wake',
  );

  const { code } = await squad.invite('VIEWER');
  const joined = await client(server).call(
    'acceptInvitation',
    { code, name: 'Vera' },
    'squad { vSabotageBox { kits { commando { name } } } }',
  );
  expect(joined.squad.vSabotageBox.kits.at(-1).commando.name).toBe('Nancy Wake');
});

test('a table that stands still shows an edit of the box in its options and its `boxUpdate`', async () => {
  const { owner, edit, start } = await squadWith('VSabotage', own('COMMANDO', 'Nancy'));
  const id = await start({ terrain: 'base-souterraine', commandos: ['OWN_COMMANDO_1', 'SNIPER'] });
  for (const action of [{ beginLiveLog: true }, { proceed: true }, { spotted: { commando: 'OWN_COMMANDO_1' } }])
    await owner.call('playVSabotage', { campaignId: id, action });
  const read = () =>
    owner.call('campaign', { id }, 'boxUpdate { changes } state { ... on VSabotageState { optionValues } }');
  const before = await read();
  expect(JSON.stringify(before.state)).toContain('Nancy');
  expect(before.boxUpdate.changes).toEqual([]);

  await edit(own('COMMANDO', 'Odette', { number: 1 }));
  await edit(own('COMMANDO', 'Violette'));
  const after = await read();
  expect(JSON.stringify(after.state)).toBe(JSON.stringify(before.state).replaceAll('Nancy', 'Odette'));
  expect(after.boxUpdate.changes).toHaveLength(1);
});

test('a play log is read with the squad’s own characters, missions and boards, and with Clan of Two', async () => {
  const entries = [
    { expansions: ['CLAN_OF_TWO'] },
    own('CHARACTER', 'Boba Fett'),
    own('MERCENARY', 'Bad debt'),
    own('BOARD', 'Dune sea'),
  ];
  const { owner, squadId, read } = await squadWith('Mandalorian', ...entries);
  const body = [
    'Date,Game,Mission,Characters,Result',
    '2024-03-01,The Mandalorian,Bad debt on Dune Sea,"boba fett, Ahsoka",won',
    '2024-03-02,The Mandalorian,Clan of Two story 2,Mando,lost',
    '2024-03-03,The Mandalorian,Story 2,Mando,won',
  ].join('\n');
  const { plays } = await (await fileRequest(server, owner, `squads/${squadId}/play-log`, { body })).json();
  expect(plays.map(({ mission }) => mission)).toEqual(['own-mercenary-1/101', 'clan-story-2', 'story-2']);
  expect([plays[0].candidates[0].name, plays[0].labels]).toEqual(['Bad debt (Dune sea)', ['Boba Fett', 'Ahsoka Tano']]);

  const inputs = plays.map(({ input, mission, result }) => ({ ...input, mission, result }));
  const stranger = await newSquad(server);
  expect(await stranger.owner.failure('importPlays', { squadId: stranger.squadId, plays: inputs })).toMatchObject({
    code: 'NOT_FOUND',
  });
  await owner.call('importPlays', { squadId, plays: inputs });
  const { statistics } = await read('statistics(game: MANDALORIAN) { winRates { name won } }');
  expect(statistics.winRates).toEqual(
    expect.arrayContaining([
      { name: 'Bad debt', won: 1 },
      { name: 'Boba Fett', won: 1 },
      { name: 'Clan of Two, story mission 2', won: 0 },
    ]),
  );
});

test('a squad takes its own components along when it moves', async () => {
  const { owner, squadId, start } = await squadWith('Mandalorian', { envelope: 'SEALED' }, own('CHARACTER', 'Boba'));
  const id = await start({ mission: 'MERCENARY_A', board: 1, characters: ['OWN_CHARACTER_1', 'BURG'] });
  const body = Buffer.from(await (await fileRequest(server, owner, `squads/${squadId}/squad.jsonl.gz`)).arrayBuffer());
  const away = await startServer();
  try {
    const moved = client(away, (await (await fileRequest(away, null, 'squads', { body })).json()).token);
    const { state } = await moved.call('campaign', { id }, 'state { ... on MandalorianState { seats { name } } }');
    expect(state.seats).toEqual([{ name: 'Boba' }, { name: 'Burg' }]);
    expect(await moved.call('squad', { id: squadId }, 'mandalorianEnvelope')).toEqual({
      mandalorianEnvelope: 'SEALED',
    });
  } finally {
    await away.stop();
  }
});

test('the sealed envelope is the squad’s to answer, and the API refuses nothing for it', async () => {
  const { read, edit, start } = await squadWith('Mandalorian');
  expect(await read('mandalorianEnvelope')).toEqual({ mandalorianEnvelope: null });
  await edit({ envelope: 'SEALED' });
  await start({ mission: 'ADVANCED_1', difficulty: 'EXPERT' });
  expect(await read('mandalorianEnvelope')).toEqual({ mandalorianEnvelope: 'SEALED' });
  const [vSabotage, mandalorian] = await client(server).call('games', {}, 'spoilers');
  expect(vSabotage.spoilers).toEqual([]);
  expect(mandalorian.spoilers).toEqual(
    expect.arrayContaining(['ADVANCED_4', 'EXPERT', 'TOUGH', 'ma.tough', 'ma.challenge.signet']),
  );
  expect(mandalorian.spoilers.filter((id) => ['STORY_1', 'MERCENARY_A', 'SENTRY', 'ma.turn'].includes(id))).toEqual([]);
});

test('the schema of box files is served', async () => {
  const { title } = await (await fetch(`${server.url}/box-schema.json`)).json();
  expect(title).toBe('Debrief box file');
});
