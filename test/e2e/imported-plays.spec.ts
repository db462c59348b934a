import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bggPage, sheet } from '../transfer/logs';
import { appends, client, nodes } from './client';
import { fileRequest, verified } from './files';
import { importerOn, rowsOf } from './importer';
import { startServer } from './server';
import { campaignOf, win } from './squad';

let server;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

const FIELDS = `id playedOn archived head { number summary } state { status headline }
  imported { mission missionName result options characters players }`;

async function importer() {
  const squad = await importerOn(server);
  const { owner, squadId } = squad;
  return {
    ...squad,
    bringAll: async (body) =>
      squad.send(
        (await squad.preview(body)).plays.map(({ input, mission, result }) => ({ ...input, mission, result })),
      ),
    list: async (args = 'first: 100') =>
      nodes((await squad.read(`importedPlays(${args}) { edges { node { ${FIELDS} } } }`)).importedPlays),
    correct: async (plays, args = {}) =>
      (await owner.call('correctImportedPlays', { squadId, plays, ...args }, 'corrected')).corrected,
    async rates(game, by) {
      const { statistics } = await squad.read(`statistics(game: ${game}) { winRates(by: ${by}) { id played won } }`);
      return statistics.winRates.map(({ id, played, won }) => `${id} ${won}/${played}`);
    },
  };
}

test('a play without its mission counts where it can, and completing it invents nothing', async () => {
  const squad = await importer();
  await squad.bringAll(sheet('2025-02-01,Mandalorian,Expert,Won,Burg,50', '2025-01-05,Mandalorian,Advanced 2'));
  const [won, advanced] = await squad.list('incomplete: true');
  expect([won, advanced]).toMatchObject([
    { state: { status: 'WON' }, imported: { mission: null, missionName: 'Unknown mission', result: 'WON' } },
    { state: { status: 'UNKNOWN', headline: 'Advanced mission 2: result unknown' }, imported: { result: 'UNKNOWN' } },
  ]);
  const rates = () => Promise.all(['MISSION', 'DIFFICULTY', 'CHARACTER'].map((by) => squad.rates('MANDALORIAN', by)));
  expect(await rates()).toEqual([[], ['expert 1/1'], ['burg 1/1']]);
  expect(await squad.verdicts('MANDALORIAN')).toEqual([]);
  expect(rowsOf(await squad.csv('plays.csv'))).toMatchObject([
    { Mission: 'Advanced mission 2', Result: '' },
    { Mission: '', Result: 'Won', Options: 'Expert' },
  ]);

  const answers = [
    { campaignId: won.id, mission: 'story-2' },
    { campaignId: advanced.id, result: 'LOST' },
  ];
  expect(await squad.correct(answers, { commandId: 'once' })).toBe(2);
  const before = await appends(server);
  expect([await squad.correct(answers, { commandId: 'once' }), await squad.correct(answers)]).toEqual([2, 0]);
  expect(await appends(server)).toBe(before);

  expect(await squad.list('incomplete: false')).toMatchObject([
    { archived: true, playedOn: '2025-02-01', imported: { missionName: 'Story mission 2', characters: ['burg'] } },
    {
      archived: true,
      playedOn: '2025-01-05',
      imported: { result: 'LOST', options: [], characters: [], players: null },
    },
  ]);
  expect(await rates()).toEqual([['advanced-2 0/1', 'story-2 1/1'], ['expert 1/1'], ['burg 1/1']]);
  expect(await squad.verdicts('MANDALORIAN')).toEqual(['expert-bounty-hunter 2 ATTESTED', 'trust-no-one 2 ATTESTED']);
  const certified = await verified(server, squad.owner, {
    squadId: squad.squadId,
    challenge: 'ma.challenge.trust-no-one',
  });
  expect(certified).toMatchObject({ code: 0 });
});

test.each([
  ['V_SABOTAGE', 'V-Sabotage,Wipe／Veteran', 'veteran'],
  ['MANDALORIAN', 'Mandalorian,M1／Expert', 'expert'],
])('a corrected result of %s shows everywhere, and undo takes it back', async (game, cells, level) => {
  const squad = await importer();
  await squad.bringAll(sheet(`2025-02-01,${cells},Won`));
  const [{ id: campaignId }] = await squad.list();
  async function everywhere() {
    const [{ imported, state, playedOn }] = await squad.list();
    const [{ Result }] = rowsOf(await squad.csv('plays.csv'));
    expect(playedOn).toBe('2025-02-01');
    const counted = [...(await squad.rates(game, 'DIFFICULTY')), (await squad.verdicts(game)).length > 0];
    return { told: [imported.result, Result], counted, state };
  }

  await squad.correct([{ campaignId, result: 'LOST' }]);
  expect(await everywhere()).toMatchObject({ told: ['LOST', 'Lost'], counted: [`${level} 0/1`, false] });
  await squad.correct([{ campaignId, result: null }]);
  expect(await everywhere()).toMatchObject({ told: ['UNKNOWN', ''], counted: [false], state: { status: 'UNKNOWN' } });
  await squad.correct([{ campaignId, result: 'ABANDONED' }]);
  expect(await everywhere()).toMatchObject({
    told: ['ABANDONED', 'Abandoned'],
    counted: [false],
    // A campaign of The Mandalorian is a series of missions, which never ends.
    state: { status: game === 'V_SABOTAGE' ? 'ABANDONED' : 'PLAYING', headline: expect.stringMatching(/abandoned/i) },
  });

  const campaign = campaignOf(squad.owner, campaignId);
  await campaign.archive(false);
  await campaign.undo((await squad.list())[0].head.number);
  expect((await everywhere()).told).toEqual(['UNKNOWN', '']);
});

test('a result that is changed in the timeline is that of the list too', async () => {
  const squad = await importer();
  await squad.bringAll(sheet('2025-02-01,Mandalorian,M1,Won'));
  const [{ id: campaignId }] = await squad.list();
  await campaignOf(squad.owner, campaignId).archive(false);
  const action = { setUp: { mission: 'STORY_2', outcome: { result: 'LOST' } } };
  await squad.owner.call('amendMandalorian', { campaignId, edits: [{ how: 'REPLACE', moment: 1, action }] });
  expect(await squad.list()).toMatchObject([
    { playedOn: '2025-02-01', imported: { mission: 'story-2', result: 'LOST' } },
  ]);
});

test('a correction that is refused leaves every play as it was', async () => {
  const [squad, strangers] = [await importer(), await importer()];
  for (const each of [squad, strangers])
    await each.bringAll(sheet('2025-02-01,Mandalorian', '2025-02-02,Mandalorian,M1,Won'));
  const [[playedOn, other], [foreign], own] = [await squad.list(), await strangers.list(), await squad.start()];
  await campaignOf(squad.owner, playedOn.id).archive(false);
  await squad.owner.call('playMandalorian', { campaignId: playedOn.id, action: { setUp: { mission: 'STORY_2' } } });

  const before = await appends(server);
  for (const [fault, code, message] of [
    [{ mission: 'story-99' }, 'NOT_FOUND', 'story-99'],
    [{ options: ['veteran', 'novice'] }, 'BAD_USER_INPUT', 'only one of Novice and Veteran'],
    [{ characters: ['burg', 'burg'] }, 'BAD_USER_INPUT', 'names Burg twice'],
    [{ date: '2195-01-01' }, 'BAD_USER_INPUT', 'still to come'],
    [{ mission: null }, 'BAD_USER_INPUT', 'lacks its mission'],
    [{ campaignId: own.id }, 'BAD_USER_INPUT', 'did not come from a play log'],
    [{ campaignId: foreign.id }, expect.stringMatching(/FORBIDDEN|NOT_FOUND/), ''],
  ]) {
    const plays = [
      { campaignId: other.id, result: 'WON' },
      { campaignId: playedOn.id, ...fault },
    ];
    const failure = await squad.owner.failure('correctImportedPlays', { squadId: squad.squadId, plays });
    expect(failure).toMatchObject({ code, message: expect.stringContaining(message) });
  }
  expect(await appends(server)).toBe(before);
});

test('the list is in order of date across its pages, whatever the order of import', async () => {
  const squad = await importer();
  const days = ['2025-03-01', '', '2023-07-09', '2025-03-02'];
  await squad.send(
    days.map((date, at) => ({ keys: [`bgg:${at}`], source: 'BGG', game: 'V_SABOTAGE', date: date || null })),
  );
  await squad.owner.call('describePlay', {
    campaignId: (await squad.list())[2].id,
    span: 1,
    details: { date: '2025-04-01' },
  });
  const { importedPlays } = await squad.read('importedPlays(first: 2) { pageInfo { endCursor } }');
  const pages = [await squad.list('first: 2'), await squad.list(`after: "${importedPlays.pageInfo.endCursor}"`)];
  expect(pages.flat().map(({ playedOn }) => playedOn)).toEqual(['2025-04-01', '2025-03-02', '2025-03-01', null]);
});

test('a sheet’s own ids keep two plays apart, and a row that is corrected there corrects its play', async () => {
  const squad = await importer();
  const row = (id, result = 'Won') => `2025-02-01,Mandalorian,M1,${result},,40,${id}`;
  expect([await squad.bring(sheet(row(17))), await squad.bring(sheet(row(18)))]).toEqual([1, 1]);
  const edited = sheet(row(17, 'Lost'), row(18));
  const { plays } = await squad.preview(edited);
  expect(plays).toMatchObject([
    { alreadyHere: true, changes: ['Result: won → lost'] },
    { alreadyHere: true, correction: null },
  ]);
  expect(await squad.send(plays.map(({ input }) => input))).toBe(0);
  await squad.correct([plays[0].correction]);
  expect(await squad.rates('MANDALORIAN', 'MISSION')).toEqual(['story-1 1/2']);

  const { campaignId } = plays[0].correction;
  await squad.owner.call('discardCampaign', { campaignId });
  expect(await squad.list()).toHaveLength(1);
  expect((await squad.preview(sheet(row(17)))).plays).toMatchObject([
    { alreadyHere: true, discarded: true, correction: null },
  ]);
  const late = { squadId: squad.squadId, plays: [{ campaignId, result: 'WON' }] };
  expect(await squad.owner.failure('correctImportedPlays', late)).toMatchObject({ code: 'CONFLICT' });
});

test('a character that is added to the box completes the play that named it, and does not double it', async () => {
  const squad = await importer();
  const log = sheet(
    '2025-02-01,Mandalorian,,Won,"Burg, Uncle Bob"',
    '2025-02-02,Mandalorian,Clan of Two story 1,Lost,Ahsoka',
  );
  await squad.bringAll(log);
  const entry = { own: { kind: 'CHARACTER', name: 'Uncle Bob' } };
  await squad.owner.call('editMandalorianBox', { squadId: squad.squadId, entry });
  const { plays } = await squad.preview(log);
  expect(plays).toMatchObject([
    { alreadyHere: true, changes: ['Characters: Burg → Burg and Uncle Bob'] },
    { alreadyHere: true, mission: 'clan-story-1' },
  ]);
  await squad.correct([{ ...plays[0].correction, mission: 'story-1' }]);
  expect(await squad.rates('MANDALORIAN', 'CHARACTER')).toEqual(['ahsoka-tano 0/1', 'burg 1/1', 'own-character-1 1/1']);
});

test('a form of several files is one log', async () => {
  const squad = await importer();
  const form = new FormData();
  for (const page of [bggPage(1, 205, 2), bggPage(3, 205, 1)]) form.append('file', new Blob([page]), 'plays.xml');
  expect(await squad.preview(form)).toMatchObject({
    plays: { length: 3 },
    notices: [expect.stringContaining('3 of 205')],
  });
  const cut = { body: '--a\r\nContent', 'content-type': 'multipart/form-data; boundary=a' };
  const reply = await fileRequest(server, squad.owner, `squads/${squad.squadId}/play-log`, cut);
  expect(await reply.json()).toMatchObject({ errors: [{ extensions: { code: 'BAD_USER_INPUT' } }] });
});

test('incomplete and corrected plays move with their squad', async () => {
  const [squad, away] = await Promise.all([importer(), startServer({ store: 'embedded' })]);
  try {
    await squad.bringAll(sheet('2025-02-01,Mandalorian,,Won', '2025-02-02,V-Sabotage'));
    await squad.correct([{ campaignId: (await squad.list())[0].id, result: 'ABANDONED', date: '2025-01-01' }]);
    const body = Buffer.from(await squad.csv('squad.jsonl.gz'));
    const { token } = await (await fileRequest(away, null, 'squads', { body })).json();
    const moved = await client(away, token).call(
      'squad',
      { id: squad.squadId },
      `importedPlays { edges { node { ${FIELDS} } } }`,
    );
    expect(nodes(moved.importedPlays)).toEqual(await squad.list());
  } finally {
    await away.stop();
  }
});

test('the command line takes several files, points out a play that was recorded here, and completes plays later', async () => {
  const squad = await importer();
  const campaign = await squad.start();
  for (const action of [win(), win(), win()]) await campaign.play(action);
  const today = new Date().toISOString().slice(0, 10);
  const files = [bggPage(1, 102, 2), sheet(`${today},V-Sabotage,Snowflake,Won`)].map((content, at) => {
    writeFileSync(join(server.data, `log-${at}`), content);
    return join(server.data, `log-${at}`);
  });
  const run = async (...flags) => (await server.run('import', ...files, '--squad', squad.squadId, ...flags)).stdout;

  expect(await run()).toMatch(
    /Debrief has recorded a play like it: Operation Snowflake, won[^]*2 of 102 plays[^]*Street: 2\.\n$/,
  );
  expect(await run('--answer', 'all=lost', '--answer', '3=new')).toMatch(/Street: 1\. Corrected: 2\.\n$/);
  expect((await squad.list()).map(({ imported }) => imported.result)).toEqual(['WON', 'LOST', 'LOST']);
});

test('a breakdown has only what a play log told, and shares an operation’s length among its terrains', async () => {
  const squad = await importer();
  const plays = ['2025-02-01,V-Sabotage,Greatsword,Won,Sniper,120', '2025-03-01,V-Sabotage,Silence,Lost,,200'];
  await squad.bringAll(sheet(...plays, ',Mandalorian,Advanced 2'));
  const rows = async (game, measure, by) =>
    (
      await squad.read(`breakdown(game: ${game}, measure: ${measure}, by: ${by}) { key value games unknownGames }`)
    ).breakdown.map(Object.values);

  // Greatsword has two terrains.
  expect(await rows('V_SABOTAGE', 'MINUTES', 'SQUAD')).toEqual([['all', 60, 2, 1]]);
  expect(await rows('V_SABOTAGE', 'PLAYS', 'TEAM_SIZE')).toEqual([['1', 2, 2, 0]]);
  expect(await rows('V_SABOTAGE', 'PLAYS', 'DIFFICULTY')).toEqual([]);
  expect(await rows('V_SABOTAGE', 'WOUNDS', 'SQUAD')).toEqual([]);
  expect(await rows('MANDALORIAN', 'PLAYS', 'SQUAD')).toEqual([['all', 1, 1, 0]]);
  expect(await rows('MANDALORIAN', 'PLAYS', 'MONTH')).toEqual([]);
  expect(await rows('MANDALORIAN', 'WIN_RATE', 'SQUAD')).toEqual([]);
});
