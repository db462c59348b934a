import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bgg, bgStats, COMMENT, season, seats } from '../transfer/logs';
import { appends, client, nodes } from './client';
import { fileRequest, refusalOf, verified } from './files';
import { importerOn, rowsOf } from './importer';
import { storedRecords } from './log';
import { startServer } from './server';
import { campaignOf, loss, newSquad, win } from './squad';

let server;
beforeAll(async () => (server = await startServer({ flags: ['--rate-limit', '1200'] })));
afterAll(() => server.stop());

const importer = () => importerOn(server);

test('a preview writes nothing, each play is recorded once, and what it earns is only attested', async () => {
  const squad = await importer();
  const before = await appends(server);
  const plays = await squad.inputsOf(bgStats(season));
  expect(await appends(server)).toBe(before);

  const [one, other] = await Promise.all([squad.send(plays), squad.send(plays.toReversed())]);
  expect(one + other).toBe(3);
  expect(await squad.bring(bgg({ players: [{ color: 'M3', win: 1 }] }))).toBe(0);
  expect((await squad.preview(bgStats(season))).plays.map(({ alreadyHere }) => alreadyHere)).toEqual([
    true,
    true,
    false,
    true,
  ]);
  expect(await appends(server)).toBe(before + 3);
  expect(JSON.stringify(await storedRecords(server))).not.toMatch(/Backgammon|Only Rolls Dice/);

  expect(await squad.verdicts('MANDALORIAN')).toEqual(['share-the-load ATTESTED', 'expert-bounty-hunter 3 ATTESTED']);
  expect(await squad.verdicts('V_SABOTAGE')).toEqual(['veteran ATTESTED']);
  const certified = await verified(server, squad.owner, { squadId: squad.squadId, challenge: 'vs.challenge.veteran' });
  expect(certified).toMatchObject({ code: 0, stdout: expect.stringMatching(/attested/i) });
  const { statistics } = await squad.read(
    'statistics(game: MANDALORIAN) { points { at } winRates(by: DIFFICULTY) { id played } }',
  );
  expect(statistics.points.map(({ at }) => at.slice(0, 10))).toEqual(['2024-11-02', '2024-11-09']);
  expect(statistics.winRates).toEqual([{ id: 'expert', played: 1 }]);
  expect((await squad.read('campaigns(imported: false) { totalCount }')).campaigns.totalCount).toBe(0);
});

test('what a log left untold can be claimed, what it told refutes, and no claim becomes proven', async () => {
  const squad = await importer();
  await squad.bring(bgStats([season[1], { gameRefId: 8, board: 'Operation Nightjar', playerScores: seats([true]) }]));
  const listed = 'campaigns { edges { node { id name archived imported { date comment } state { status } } } }';
  const [operation, mission] = nodes((await squad.read(listed)).campaigns);
  expect([operation, mission]).toMatchObject([
    { name: 'Nightjar', archived: true, imported: { date: null }, state: { status: 'WON' } },
    { archived: true, imported: { date: '2024-11-09', comment: COMMENT } },
  ]);

  for (const { id } of [operation, mission]) await campaignOf(squad.owner, id).archive(false);
  const play = (action) => squad.owner.call('playMandalorian', { campaignId: mission.id, action });
  await play({
    claim: { mission: 1, challenges: ['ma.challenge.expert-bounty-hunter', 'ma.challenge.mission-1-bis'] },
  });
  await play({ withdrawClaim: { mission: 1, challenge: 'ma.challenge.share-the-load' } });
  expect(await squad.verdicts('MANDALORIAN')).toEqual(['mission-1-bis REFUTED', 'expert-bounty-hunter 4 ATTESTED']);
  const challenges = ['vs.challenge.veteran', 'vs.challenge.unhurt-medic'];
  await campaignOf(squad.owner, operation.id).play({ claim: { terrain: 3, challenges } });
  expect(await squad.verdicts('V_SABOTAGE')).toEqual(['veteran ATTESTED', 'unhurt-medic ATTESTED']);
});

// Each preview starts a process, so these cases share one.
let seasonInputs;

test.each([
  [{ mission: 'story-9' }, 'NOT_FOUND'],
  [{ characters: ['sniper'] }, 'NOT_FOUND'],
  [{ date: '2025-02-30' }, 'BAD_USER_INPUT'],
  [{ date: '2195-02-03' }, 'BAD_USER_INPUT'],
  [{ options: ['veteran', 'novice'] }, 'BAD_USER_INPUT'],
  [{ options: ['shared', 'sandbox'], mission: null }, 'BAD_USER_INPUT'],
  [{ characters: ['burg', 'burg'] }, 'BAD_USER_INPUT'],
  [{ keys: [] }, 'BAD_USER_INPUT'],
  [{ comment: 'x'.repeat(4001) }, 'LIMIT_EXCEEDED'],
])('a call with one bad play writes none of them (%#)', async (fault, code) => {
  const { owner, squadId, inputsOf } = await importer();
  const [good, other] = (seasonInputs ??= await inputsOf(bgStats(season)));
  const before = await appends(server);
  expect(await owner.failure('importPlays', { squadId, plays: [good, { ...other, ...fault }] })).toMatchObject({
    code,
  });
  expect(await appends(server)).toBe(before);
});

test('the CSV of plays adds nothing to its own squad, and gives another the same plays, in any language', async () => {
  const squad = await importer();
  const plays = await squad.inputsOf(bgStats(season));
  await squad.send([...plays, { ...plays[2], keys: ['bgg:9'], mission: 'terrain:', result: 'ABANDONED' }]);
  const campaign = await squad.start({ name: '+cmd' });
  for (const action of [win(), win(), win(), loss]) await campaign.play(action);
  await squad.owner.call('fork', { campaignId: campaign.id });

  const rows = rowsOf(await squad.csv('plays.csv'));
  expect(rows.map(({ Mission, Result, Options }) => [Mission, Result, Options].join('|'))).toEqual([
    'Story mission 3|Won|Expert',
    'Story mission 4|Won|Shared characters',
    'Operation Snowflake|Won|Veteran, Résistance',
    'Unknown terrain|Abandoned|Veteran, Résistance',
    'Operation Snowflake|Won|XP',
    'Operation Silence|Lost|XP',
  ]);
  expect(rows[1]).toMatchObject({ Date: '2024-11-09', Comment: `'=HYPERLINK("x") <i>Xi’an</i>;'-1\n'@last round` });
  expect(rows[5].Campaign).toBe("'+cmd");
  expect(await squad.bring(await squad.csv('plays.csv'))).toBe(0);

  const facts = (all) => all.map((row) => ({ ...row, Campaign: '', Characters: row.Characters.split(', ').sort() }));
  for (const language of ['fr', 'es']) {
    const other = await importer();
    expect(await other.bring(await squad.csv('plays.csv', { 'accept-language': language }))).toBe(6);
    expect(facts(rowsOf(await other.csv('plays.csv')))).toEqual(facts(rows));
  }
});

test('the CSV of moments lists the line that counts, by the reader’s clock', async () => {
  const squad = await importer();
  const campaign = await squad.start({ name: '@home' });
  for (const action of [win(), loss]) await campaign.play(action);
  await campaign.undo(3);
  const { head } = await campaign.read('head { at summary }');
  const rows = rowsOf(await squad.csv('moments.csv', { 'debrief-time-zone': 'Pacific/Kiritimati' }));
  const [Date_, Time] = new Date(Date.parse(head.at) + 14 * 3_600_000).toISOString().split(/[T.]/);
  expect(rows).toMatchObject([
    { Moment: '1' },
    { Campaign: "'@home", Moment: '2', Date: Date_, Time, Summary: head.summary },
  ]);
});

test('each file is served only to those who may have it, and a bad one is refused with its cause', async () => {
  const squad = await newSquad(server);
  const revoked = await squad.admit('PLAYER');
  await squad.owner.call('revokeMember', { squadId: squad.squadId, memberId: revoked.id });
  const ladder = [
    client(server),
    revoked,
    (await newSquad(server)).owner,
    await squad.admit('VIEWER'),
    await squad.admit('PLAYER'),
    squad.owner,
  ];
  const ask = (who, name, options) => fileRequest(server, who, `squads/${squad.squadId}/${name}`, options);
  async function statuses(name, options = {}) {
    const seen = [];
    for (const who of ladder) seen.push(await ask(who, name, options).then(async (it) => (await it.blob(), it.status)));
    return seen;
  }
  expect(await statuses('plays.csv')).toEqual([401, 401, 403, 200, 200, 200]);
  expect(await statuses('moments.csv')).toEqual([401, 401, 403, 200, 200, 200]);
  expect(await statuses('play-log', { body: bgg() })).toEqual([401, 401, 403, 403, 200, 200]);
  expect(await statuses('squad.jsonl.gz')).toEqual([401, 401, 403, 403, 403, 200]);

  const refused = (...request) => refusalOf(ask(squad.owner, ...request));
  expect(await refused('play-log', { body: '', 'accept-language': 'fr' })).toBe(
    '400 BAD_USER_INPUT: Le fichier est vide.',
  );
  expect(await refused('plays.csv', { 'debrief-time-zone': 'Mars' })).toMatch(/^400 .*not a time zone/);
  expect((await ask(squad.owner, 'play-log', { body: Buffer.from(bgg().padEnd(2 ** 24)) })).status).toBe(200);
  expect(await refused('play-log', { body: new Blob([bgg().padEnd(2 ** 24 + 1)]).stream() })).toMatch(
    /^413 LIMIT_EXCEEDED: .*16 MiB/,
  );
});

test('the command line asks for the squad, and imports beside a server with its answers', async () => {
  const squad = await importer();
  const file = join(server.data, 'log.json');
  writeFileSync(file, bgStats(season));
  const before = await appends(server);
  const unnamed = await server.run('import', file);
  expect(unnamed).toMatchObject({ code: 1, stderr: expect.stringContaining(squad.squadId) });
  expect(await appends(server)).toBe(before);

  const answers = ['--answer', '3=mercenary A board 2', '--answer', 'all=lost'];
  const { stdout } = await server.run('import', file, '--squad', squad.squadId, ...answers);
  expect(stdout).toMatch(/Imported into Baker Street: 4\.\n$/);
  expect(await squad.verdicts('MANDALORIAN')).toContain('legendary-mercenary 2A ATTESTED');
  expect(rowsOf(await squad.csv('plays.csv')).map(({ Result }) => Result)).toEqual(['Won', 'Won', 'Lost', 'Won']);
});

test('previews count toward the rate limit by their size, for their own token alone', async () => {
  const [greedy, other] = [await importer(), await importer()];
  const large = bgg({}).padEnd(2 ** 24);
  const replies = [];
  for (let sent = 0; sent < 3; sent++) replies.push(await greedy.preview(large));
  expect(replies).toMatchObject([
    { plays: [{}] },
    { plays: [{}] },
    { errors: [{ extensions: { code: 'LIMIT_EXCEEDED' } }] },
  ]);
  expect((await other.preview(bgg({}))).plays).toHaveLength(1);
});
