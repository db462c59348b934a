import { parse } from 'csv-parse/sync';
import { appends } from './client';
import { fileRequest } from './files';
import { loneTerrain, played, wound } from './live-terrain';
import { startServer } from './server';
import { loss, newSquad, win } from './squad';

let server;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

const DETAILS = 'date minutes note people { name character }';
const NONE = { date: null, minutes: null, note: null, people: [] };
const ana = (character) => ({ name: 'Ana', character });
const ben = (character) => ({ name: 'Ben', character });
const tuesday = { date: '2024-03-05', minutes: 75, note: 'Close!\n=1+1', people: [ana('mandalorian'), ben('ig-11')] };
const recorded = (mission, result = 'WON', more = {}) => ({
  mission,
  difficulty: 'EXPERT',
  outcome: { result },
  ...more,
});

function playsOf(member, campaignId) {
  const read = (selection) => member.call('campaign', { id: campaignId }, selection);
  const command = (field, args) => member.call(field, { campaignId, ...args }, 'version archived head { number }');
  return {
    id: campaignId,
    read,
    command,
    describe: (span, details, more = {}) => command('describePlay', { span, details, ...more }),
    details: async (span, selection = DETAILS) => (await read(`play(span: ${span}) { ${selection} }`)).play,
    play: (action) => command('playMandalorian', { action }),
    amend: (...edits) => command('amendMandalorian', { edits }),
  };
}

async function missions(first, ...others) {
  const squad = await newSquad(server);
  const { id } = await squad.owner.call('startMandalorian', { squadId: squad.squadId, setup: first }, 'id');
  const game = playsOf(squad.owner, id);
  for (const setUp of others) await game.play({ setUp });
  return { squad, game };
}

const csvOf = async (squad) =>
  parse(await (await fileRequest(server, squad.owner, `squads/${squad.squadId}/plays.csv`)).text(), {
    bom: true,
    columns: true,
  });

test('details are given, corrected in part and cleared, once however often they are sent', async () => {
  const { game } = await missions(recorded('STORY_1'));
  expect([await game.details(1), await game.details(2)]).toEqual([NONE, null]);
  const first = await game.describe(1, tuesday, { commandId: 'the details of Tuesday' });
  expect(await game.describe(1, tuesday, { commandId: 'the details of Tuesday' })).toEqual(first);
  expect(first).toEqual({ version: 2, archived: false, head: { number: 1 } });
  expect(await game.details(1)).toEqual(tuesday);

  await game.describe(1, { minutes: 60, note: '  ' });
  expect(await game.details(1)).toEqual({ ...tuesday, minutes: 60, note: null });
  await game.describe(1, { date: null, people: null, minutes: null });
  expect(await game.details(1)).toEqual(NONE);
});

test('wrong details are refused with their cause, and write nothing', async () => {
  const { squad, game } = await missions(recorded('STORY_1'));
  const written = await appends(server);
  const inThreeDays = new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10);
  for (const [span, details, code, cause] of [
    [2, {}, 'NOT_FOUND', 'mission 2'],
    [1, { date: '2024-02-30' }, 'BAD_USER_INPUT', '2024-02-30'],
    [1, { date: inThreeDays }, 'BAD_USER_INPUT', 'still to come'],
    [1, { minutes: 0 }, 'BAD_USER_INPUT', 'minutes'],
    [1, { people: [{ name: ' ' }] }, 'BAD_USER_INPUT', 'name'],
    [1, { people: [ana('burg')] }, 'BAD_USER_INPUT', 'mandalorian and ig-11'],
    [1, { note: 'x'.repeat(4001) }, 'LIMIT_EXCEEDED', '4,000'],
  ]) {
    const { errors } = await squad.owner.send('describePlay', { campaignId: game.id, span, details }, 'id');
    expect(errors).toMatchObject([{ message: expect.stringContaining(cause), extensions: { code } }]);
  }
  expect(await appends(server)).toBe(written);
});

test('statistics follow the date played, and audits and certificates keep to the log', async () => {
  const { squad, game } = await missions(recorded('STORY_1'), recorded('STORY_2'));
  const audits = () => game.read('audits { verdict caveats evidence { number at } }');
  const points = async () =>
    (await squad.read('statistics(game: MANDALORIAN) { points { box at } }')).statistics.points.map(({ box, at }) => [
      box,
      at.slice(0, 10),
    ]);
  const earnedBy = async (day) =>
    (await squad.read(`challenges(game: MANDALORIAN, asOf: "${day}") { earned }`)).challenges.reduce(
      (sum, { earned }) => sum + earned,
      0,
    );
  const [before, undated] = [await audits(), await points()];

  await game.describe(2, tuesday);
  expect(await points()).toEqual([['2', '2024-03-05'], undated[0]]);
  expect([await earnedBy('2024-03-04'), await earnedBy('2024-03-06')]).toEqual([0, 1]);
  expect(await audits()).toEqual(before);
  const challenge = 'ma.challenge.expert-bounty-hunter';
  const { text } = await squad.owner.call('certifyChallenge', { squadId: squad.squadId, challenge }, 'text');
  expect(text).not.toMatch(/Ben|Close!/);

  await game.describe(2, { date: null });
  expect([await points(), await earnedBy('2024-03-06')]).toEqual([undated, 0]);
});

test('details stay with their mission through undo, redo and amendments', async () => {
  const { game } = await missions(recorded('STORY_1'), recorded('STORY_2'));
  await game.describe(2, tuesday);
  await game.command('undo', { moment: 2 });
  await game.describe(1, { minutes: 20 });
  await game.command('redo');
  expect(await game.details(2)).toEqual(tuesday);

  await game.amend({ how: 'INSERT_AFTER', moment: 1, action: { setUp: recorded('STORY_3', 'LOST') } });
  expect([await game.details(2), await game.details(3)]).toEqual([NONE, tuesday]);

  const { head } = await game.read('head { parent }');
  const cast = { mode: 'SANDBOX', characters: ['MANDALORIAN', 'BURG'] };
  const amended = await game.amend({
    how: 'REPLACE',
    moment: head.parent,
    action: { setUp: recorded('STORY_4', 'WON', cast) },
  });
  expect(await game.details(3)).toEqual({ ...tuesday, people: [ana('mandalorian'), ben(null)] });
  await game.command('undo', { moment: amended.head.number });
  expect(await game.details(3)).toEqual(tuesday);

  await game.command('rewind', { to: 1 });
  await game.play({ setUp: recorded('STORY_2') });
  expect([await game.details(2), (await game.read('playedOn')).playedOn]).toEqual([NONE, null]);
});

test('the next form starts from last time, in either game, and counts for nothing by itself', async () => {
  const cast = { mode: 'SANDBOX', characters: ['BURG', 'MANDALORIAN'] };
  const { squad, game } = await missions(recorded('STORY_1'), recorded('STORY_2', 'WON', cast));
  const suggested = `suggestion { date minutes names people { name character } } ${DETAILS}`;
  await game.describe(1, { ...tuesday, people: [...tuesday.people, { name: 'Cy' }] });
  const cy = { name: 'Cy', character: null };
  expect(await game.details(2, suggested)).toEqual({
    ...NONE,
    suggestion: {
      date: '2024-03-05',
      minutes: 75,
      names: ['Ana', 'Ben', 'Cy'],
      people: [ana('mandalorian'), ben('burg'), cy],
    },
  });

  const terrain = playsOf(squad.owner, (await squad.start()).id);
  expect((await terrain.details(1, suggested)).suggestion).toMatchObject({
    minutes: null,
    people: [ana('sniper'), ben('scout'), cy],
  });
});

test('the CSV of plays shows them, an operation’s terrains together, and another squad reads the names', async () => {
  const { squad, game } = await missions(recorded('STORY_1'));
  await game.describe(1, tuesday);
  const operation = await squad.start({ setup: { operations: ['green'], commandos: ['SNIPER', 'SCOUT'] } });
  while ((await operation.read('state { status }')).state.status === 'PLAYING') await operation.play(win());
  const terrains = playsOf(squad.owner, operation.id);
  await terrains.describe(1, { date: '2024-04-01', minutes: 40, people: [ana('sniper'), ana('scout')], note: 'One' });
  const { spans } = await terrains.read('spans { number }');
  await terrains.describe(spans.length, {
    date: '2024-04-08',
    minutes: 50,
    people: [ana('sniper'), ben('scout')],
    note: 'Two',
  });
  const rows = await csvOf(squad);
  expect(rows).toMatchObject([
    { Date: '2024-03-05', Names: 'Ana (The Mandalorian), Ben (IG-11)', Minutes: '75', Comment: "Close!\n'=1+1" },
    { Date: '2024-04-08', Names: 'Ana (Sniper), Ana (Scout), Ben (Scout)', Minutes: '90', Comment: 'One\nTwo' },
  ]);

  const other = await newSquad(server);
  const body = await (await fileRequest(server, squad.owner, `squads/${squad.squadId}/plays.csv`)).text();
  const preview = await fileRequest(server, other.owner, `squads/${other.squadId}/play-log`, { body });
  expect((await preview.json()).plays.map(({ input }) => input.names)).toEqual([
    ['Ana', 'Ben'],
    ['Ana', 'Ben'],
  ]);
});

test.each([
  ['MANDALORIAN', 'story-4', ['expert'], ['burg']],
  ['V_SABOTAGE', 'operation:Wipe', ['veteran'], ['medic']],
])(
  'an imported play of %s has the same details, and is corrected without being restored',
  async (game, mission, options, characters) => {
    const squad = await newSquad(server);
    const logged = { keys: ['bgg:1'], source: 'BGG', result: 'WON', date: '2023-01-02', names: ['Ana'], minutes: 40 };
    await squad.owner.call(
      'importPlays',
      { squadId: squad.squadId, plays: [{ ...logged, game, mission, options, characters }] },
      'added',
    );
    const { campaigns } = await squad.read('campaigns { edges { node { id } } }');
    const play = playsOf(squad.owner, campaigns.edges[0].node.id);
    expect(await play.details(1, `${DETAILS} recordedAt`)).toEqual({
      date: '2023-01-02',
      minutes: 40,
      note: null,
      people: [ana(null)],
      recordedAt: null,
    });

    expect(await play.describe(1, { date: '2022-06-07', people: [ana(characters[0])] })).toMatchObject({
      archived: true,
    });
    expect(await play.read('archived playedOn imported { date }')).toEqual({
      archived: true,
      playedOn: '2022-06-07',
      imported: { date: '2023-01-02' },
    });
    expect(await csvOf(squad)).toMatchObject([
      { Date: '2022-06-07', Minutes: '40', Names: expect.stringMatching(/^Ana \(\w+\)$/) },
    ]);
    const { points } = (await squad.read(`statistics(game: ${game}) { points { at } }`)).statistics;
    expect(new Set(points.map(({ at }) => at.slice(0, 10)))).toEqual(new Set(['2022-06-07']));
  },
);

describe('a breakdown', () => {
  const breakdown = async (squad, args) =>
    (await squad.read(`breakdown(${args}) { label value games unknownGames }`)).breakdown.map(Object.values);

  test.each([
    [
      'game: V_SABOTAGE, measure: MINUTES, by: CAUSE',
      '“Length in minutes” cannot be grouped by “Cause”. Its groupings',
    ],
    ['game: V_SABOTAGE, measure: WIN_RATE, by: TURN', '“Win rate” cannot be grouped by “Turn”.'],
    ['game: V_SABOTAGE, measure: WOUNDS, by: CAUSE', '“Wounds” cannot be grouped by “Cause”.'],
    ['game: MANDALORIAN, measure: ALARMS, by: MONTH', 'has no measure “Alarms”.'],
    ['game: MANDALORIAN, measure: PLAYS, by: MONTH, filter: { subjects: ["SNIPER"] }', 'is called “SNIPER”.'],
  ])('refuses %s', async (args, words) => {
    const { owner, squadId } = await newSquad(server);
    expect(await owner.failure('squad', { id: squadId }, `breakdown(${args}) { key }`)).toMatchObject({
      code: 'BAD_USER_INPUT',
      message: expect.stringContaining(words),
    });
  });

  test('takes the filters of moments, forgets a slip, counts a game in play, and leaves out what was not tracked', async () => {
    const squad = await newSquad(server);
    const [begin, next] = [{ beginKeyMoments: true }, { nextTurn: true }];
    const slip = { correct: { commando: 'SNIPER', wounds: 0, slip: true } };
    const hurt = [begin, wound('MEDIC'), next, wound('MEDIC'), wound('SNIPER'), slip, win([], { complete: true })];
    await played(squad, hurt);
    await played(squad, [loss], { ...loneTerrain, commandos: ['SNIPER', 'SCOUT'] });
    await played(squad, [begin, wound('MEDIC')]);
    const ask = (measure, by, filter = '{}') =>
      breakdown(squad, `game: V_SABOTAGE, measure: ${measure}, by: ${by}, filter: ${filter}`);

    expect(await ask('WOUNDS', 'CHARACTER')).toEqual([
      ['Medic', 3, 2, 0],
      ['Sniper', 0, 1, 2],
    ]);
    expect(await ask('WOUNDS', 'TURN')).toEqual([
      ['Turn 1', 1, 1, 0],
      ['Turn 2', 1, 1, 0],
    ]);
    expect(await ask('WOUNDS', 'SQUAD', '{ turn: 2 }')).toEqual([['All games', 1, 1, 0]]);
    expect(await ask('WOUNDS', 'SQUAD', '{ subjects: ["SCOUT"] }')).toEqual([]);
    expect(await ask('WIN_RATE', 'SQUAD')).toEqual([['All games', 0.5, 2, 0]]);
    expect(await ask('WIN_RATE', 'SQUAD', '{ kinds: [WOUND], subjects: ["MEDIC"] }')).toEqual([['All games', 1, 1, 0]]);
    expect(await ask('PLAYS', 'SQUAD', '{ result: { dimension: CHARACTER, id: "scout" } }')).toEqual([
      ['All games', 1, 1, 0],
    ]);
    expect(await ask('PLAYS', 'SQUAD', '{ players: ["nobody"] }')).toEqual([]);
    expect(await ask('PLAYS', 'SQUAD', '{ until: "2020-01-01T00:00:00Z" }')).toEqual([]);
  });

  test('by person follows a new name, and leaves out someone who is forgotten', async () => {
    const squad = await newSquad(server);
    const { squadId, owner } = squad;
    await squad.admit('PLAYER', 'Ana');
    const { id: memberId } = (await squad.read('members { id name }')).members.find(({ name }) => name === 'Ana');
    const { id } = await owner.call(
      'startMandalorian',
      { squadId, setup: recorded('STORY_1', 'WON', { players: 2 }) },
      'id',
    );
    await playsOf(owner, id).describe(1, tuesday);
    const minutes = (more = 'by: PERSON') => breakdown(squad, `game: MANDALORIAN, measure: MINUTES, ${more}`);

    await owner.call('renameMember', { squadId, memberId, name: 'Anna' });
    expect((await minutes()).map(([name]) => name)).toEqual(['Anna', 'Ben']);
    expect(await minutes('by: MONTH, person: "anna"')).toEqual([['March 2024', 75, 1, 0]]);
    await owner.call('forgetPerson', { squadId, memberId });
    expect(await minutes()).toEqual([['Ben', 75, 1, 0]]);
    expect(await minutes('by: MONTH, person: "Ana"')).toEqual([]);
  });
});
