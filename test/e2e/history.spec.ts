import { failureOf, nodes } from './client';
import { played, quietWin, wound } from './live-terrain';
import { startServer } from './server';
import { loss, newSquad, setup, win } from './squad';

let server;
let squad;
let game;
let nancy;

// Moments 1 to 11 are two turns. Nancy logs the Medic's wound as 12, and the Sniper's is 13. From 11 leaves 14, undone.
beforeAll(async () => {
  server = await startServer();
  squad = await newSquad(server);
  nancy = await squad.admit('PLAYER');
  game = await played(squad, quietWin.slice(0, 10));
  await nancy.call('playVSabotage', { campaignId: game.id, action: wound('MEDIC') });
  await game.play(wound('SNIPER'));
  await game.rewind(11);
  await game.play({ eliminate: { commando: 'MEDIC' } });
  await game.rewind(13);

  await played(squad, [win(['tnt']), loss], {
    operations: ['greatsword'],
    commandos: ['SNIPER', 'SCOUT'],
    veteran: true,
  });
  await played(squad, [win(), win(['no-grenade'])], { operations: ['greatsword'], commandos: ['SNIPER', 'MEDIC'] });
  const mission = { mission: 'STORY_1', difficulty: 'EXPERT', outcome: { result: 'WON' } };
  const { id } = await squad.owner.call('startMandalorian', { squadId: squad.squadId, setup: mission }, 'id');
  const next = (result) => ({ setUp: { mission: 'STORY_1', outcome: result && { result } } });
  for (const action of [
    next('LOST'),
    next('ABANDONED'),
    next(null),
    { beginLiveLog: true },
    { harm: { character: 'IG_11', amount: 2 } },
  ])
    await squad.owner.call('playMandalorian', { campaignId: id, action });
});
afterAll(() => server.stop());

const numbers = async (args) =>
  nodes((await game.read(`moments(${args}) { edges { node { number } } }`)).moments).map(({ number }) => number);
const across = async (args) =>
  nodes((await squad.read(`moments(${args}) { edges { node { summary } } }`)).moments).map(({ summary }) => summary);

test('two moments on different branches are compared in the players’ words, either way round', async () => {
  const { there, back, moment } =
    await game.read(`there: compare(from: 13, to: 14) { ancestor { number } differences { text } }
    back: compare(from: 14, to: 13) { differences { subject aspect before after } } moment(number: 12) { changes { text } spanName turn }`);
  expect(there.ancestor).toEqual({ number: 11 });
  expect(there.differences.map(({ text }) => text)).toEqual(
    expect.arrayContaining(['Sniper, wounds: 1 → 0', 'Medic: on Route de Forêt → eliminated']),
  );
  expect(back.differences).toContainEqual({ subject: 'Sniper', aspect: 'wounds', before: '0', after: '1' });
  expect(moment).toMatchObject({
    changes: expect.arrayContaining([{ text: 'Medic, wounds: 0 → 1' }]),
    spanName: 'Route de Forêt',
    turn: 2,
  });
  expect((await game.read('compare(from: 4, to: 4) { differences { text } }')).compare.differences).toEqual([]);
  expect(
    await squad.owner.failure('campaign', { id: game.id }, 'compare(from: 1, to: 99) { __typename }'),
  ).toMatchObject({ code: 'NOT_FOUND' });
});

test('branches form a tree, and any of them can be read from any depth, in either direction', async () => {
  expect(
    nodes(
      (await game.read('branches { edges { node { from trunk length first { number } tip { number counts } } } }'))
        .branches,
    ),
  ).toEqual([
    { from: null, trunk: null, length: 13, first: { number: 1 }, tip: { number: 13, counts: true } },
    { from: 11, trunk: 1, length: 1, first: { number: 14 }, tip: { number: 14, counts: false } },
  ]);
  expect(await numbers('through: 14, from: 10')).toEqual([10, 11, 14]);
  expect(await numbers('through: 14, newestFirst: true, first: 2')).toEqual([14, 11]);
  expect(await numbers('through: 14, filter: { kinds: [ELIMINATION, WOUND] }')).toEqual([14]);
  expect(await numbers('from: 99')).toEqual([]);
});

test.each([
  ['kinds: [WOUND]', [12, 13]],
  ['events: ["Wounded"], subjects: ["SNIPER"]', [13]],
  ['kinds: [MOVE], subjects: ["sniper"], turn: 2', [11]],
  ['kinds: [TURN]', [2, 9]],
  ['kinds: [ELIMINATION]', []],
  ['span: 1, kinds: [WOUND]', [12, 13]],
  ['span: 2', []],
  ['since: "2999-01-01T00:00:00Z"', []],
  ['until: "2999-01-01T00:00:00Z", kinds: [WOUND]', [12, 13]],
  ['until: "1944-06-06T00:00:00Z"', []],
  [`place: "%' OR 1=1 --"`, []],
])('the filter { %s }', async (filter, expected) => {
  expect(await numbers(`filter: { ${filter} }`)).toEqual(expected);
});

test('a filter by player finds what they logged, and one with an unknown name says so', async () => {
  expect(await numbers(`filter: { players: ["${nancy.id}"] }`)).toEqual([12]);
  for (const filter of ['subjects: ["SNIPPER"]', 'events: ["constructor"]', 'turn: 0', 'since: "soon"']) {
    expect(
      await squad.owner.failure('campaign', { id: game.id }, `moments(filter: { ${filter} }) { totalCount }`),
    ).toMatchObject({ code: 'BAD_USER_INPUT' });
  }
});

test('across the squad, filters cover both games, and leave out what does not count', async () => {
  expect(await across('filter: { kinds: [WOUND, ELIMINATION] }')).toEqual([
    'Medic was wounded',
    'Sniper was wounded',
    'IG-11 took 2 damage',
  ]);
  expect(await across('game: MANDALORIAN, filter: { subjects: ["IG_11"], kinds: [WOUND] }')).toEqual([
    'IG-11 took 2 damage',
  ]);
  expect(await across('filter: { place: "greatsword/2" }')).toEqual([
    'Lost Greatsword, terrain 2',
    'Won Greatsword, terrain 2',
  ]);
  expect(await across('filter: { result: { dimension: DIFFICULTY, id: "veteran" } }')).toEqual([
    'Won Greatsword, terrain 1',
    'Lost Greatsword, terrain 2',
  ]);
  const stranger = await newSquad(server);
  expect(await stranger.read('moments { totalCount }')).toEqual({ moments: { totalCount: 0 } });
});

test.each([
  ['a campaign', (selection) => game.read(selection), 'filter: { subjects: ["SNIPER"] }'],
  ['a campaign, backwards', (selection) => game.read(selection), 'newestFirst: true'],
  ['the squad', (selection) => squad.read(selection), 'newestFirst: false'],
  ['the squad, backwards', (selection) => squad.read(selection), 'newestFirst: true, filter: { kinds: [RESULT] }'],
])('pages of %s add up to the whole', async (_, read, args) => {
  const page = async (more) =>
    (
      await read(
        `moments(${args}, ${more}) { totalCount edges { node { number at } } pageInfo { hasNextPage endCursor } }`,
      )
    ).moments;
  const whole = await page('first: 100');
  const pages = [await page('first: 2')];
  while (pages.at(-1).pageInfo.hasNextPage)
    pages.push(await page(`first: 2, after: "${pages.at(-1).pageInfo.endCursor}"`));
  expect([pages.length > 1, pages.flatMap(nodes), pages[0].totalCount]).toEqual([
    true,
    nodes(whole),
    whole.edges.length,
  ]);
});

test('statistics count the lines that count, and follow the head', async () => {
  const statistics = async (id) =>
    (
      await squad.read(
        `statistics(game: ${id}) { points { points total } winRates { dimension id played won } turns { turn games wounds eliminations } }`,
      )
    ).statistics;
  const rates = ({ winRates }) =>
    winRates.map(({ dimension, id, won, played }) => `${dimension} ${id} ${won}/${played}`).sort();

  const vSabotage = await statistics('V_SABOTAGE');
  expect(rates(vSabotage)).toEqual([
    ...[
      'CHARACTER medic 2/2',
      'CHARACTER scout 1/2',
      'CHARACTER sniper 3/4',
      'DIFFICULTY standard 2/2',
      'DIFFICULTY veteran 1/2',
    ],
    ...['MISSION greatsword/1 2/2', 'MISSION greatsword/2 1/2', 'OPERATION greatsword 1/2'],
  ]);
  const { name, operationsCsv } = await squad.read('name operationsCsv(game: V_SABOTAGE)');
  expect(operationsCsv).toBe(`\uFEFFSquad,Operation,Win rate,Games\r\n${name},Greatsword,0.5,2\r\n`);
  expect(vSabotage.points).toEqual([
    { points: 4, total: 4 },
    { points: 1, total: 5 },
  ]);
  expect(vSabotage.turns[1]).toEqual({ turn: 2, games: 1, wounds: 2, eliminations: 0 });

  const mandalorian = await statistics('MANDALORIAN');
  expect(rates(mandalorian)).toEqual(
    expect.arrayContaining(['MISSION story-1 1/2', 'DIFFICULTY expert 1/2', 'CHARACTER ig-11 1/2']),
  );
  expect(mandalorian).toMatchObject({
    points: [{ total: 1 }],
    turns: [{ turn: 1, games: 1, wounds: 2, eliminations: 0 }],
  });

  await game.rewind(14);
  expect((await statistics('V_SABOTAGE')).turns[1]).toEqual({ turn: 2, games: 1, wounds: 0, eliminations: 1 });
  await game.rewind(8);
  expect((await statistics('V_SABOTAGE')).turns).toHaveLength(1);
});

describe('events for programs', () => {
  const recorded = async (campaign) =>
    nodes((await campaign.read('moments { edges { node { action events { type data } } } }')).moments);

  test('a moment gives its action and its events, and playing the actions again gives the same events', async () => {
    const moments = await recorded(await played(await newSquad(server), [...quietWin.slice(0, 10), wound('SNIPER')]));
    expect(moments.at(-1)).toEqual({
      action: { wound: { commando: 'SNIPER' } },
      events: [{ type: 'Wounded', data: { terrain: 1, commando: 'sniper', critical: false } }],
    });
    const [first, ...rest] = moments.map(({ action }) => action);
    expect(await recorded(await played(await newSquad(server), rest, first.setUp))).toEqual(moments);
  });

  test('what no player could send has events and no action', async () => {
    const { owner, squadId, start } = await newSquad(server);
    const HEAD = 'head { action events { type } }';
    const tick = [{ challenge: 'vs.challenge.tnt' }];
    const paperSheet = await owner.call('tickPaperSheet', { squadId, game: 'V_SABOTAGE', tick }, HEAD);
    expect(paperSheet.head).toEqual({
      action: null,
      events: [{ type: 'PaperSpanAdded' }, { type: 'ChallengeClaimed' }],
    });
    const campaign = await start();
    await campaign.play(loss);
    const edits = [{ how: 'STRIKE', moment: 2 }];
    expect((await owner.call('amendVSabotage', { campaignId: campaign.id, edits }, HEAD)).head.action).toBeNull();
  });

  test('a subscription tells of undos, amendments and discards, and resumes anywhere, after a restart too', async () => {
    const { owner, squadId, start } = await newSquad(server);
    const follow = (args = {}) =>
      owner.socket('squadEvents', { squadId, ...args }, 'cursor kind cause last moment { number }');
    async function take(pushes, count) {
      const taken = [];
      while (taken.length < count) taken.push(await pushes.until());
      await pushes.close();
      return taken;
    }
    const campaign = await start({ setup });
    const live = follow();
    await live.until();
    await campaign.play(win());
    await campaign.play(loss);
    await campaign.undo(3);
    await owner.call('fork', { campaignId: campaign.id, at: 2 });
    await campaign.redo();
    const edits = [{ how: 'REPLACE', moment: 3, action: win() }];
    await owner.call('amendVSabotage', { campaignId: campaign.id, edits });
    await campaign.rewind(1);
    await campaign.discard(true);
    await campaign.discard(false);

    const pushes = await take(live, 12);
    expect(
      pushes.map(({ cause, kind, moment, last }) => `${cause} ${kind} ${moment.number}${last ? '.' : ''}`),
    ).toEqual([
      ...['PLAY ADDED 2.', 'PLAY ADDED 3.', 'UNDO REMOVED 3.', 'REDO ADDED 3.'],
      ...['AMENDMENT REMOVED 3', 'AMENDMENT ADDED 4', 'AMENDMENT ADDED 5.'],
      ...['REWIND REMOVED 5', 'REWIND REMOVED 4', 'REWIND REMOVED 2.', 'DISCARD REMOVED 1.', 'RESTORE ADDED 1.'],
    ]);
    await server.killAndRestart();
    expect(await take(follow({ after: pushes[4].cursor }), 7)).toEqual(pushes.slice(5));

    // A socket does not say when it has subscribed, so play goes on until something is pushed.
    let first;
    const next = take(follow({ fromNow: true }), 1).then(([push]) => (first = push));
    for (let to = 2; !first; to = 3 - to) await campaign.rewind(to);
    await next;
    expect(pushes.map(({ cursor }) => cursor)).not.toContain(first.cursor);
    expect(first.cause).toBe('REWIND');

    const [number, , hash] = pushes[0].cursor.split('-');
    const wrong = {
      '': 'BAD_USER_INPUT',
      [`${number}-2-${hash}`]: 'BAD_USER_INPUT',
      [`${number}-1-abc`]: 'NOT_FOUND',
      [`9999-1-${hash}`]: 'NOT_FOUND',
    };
    for (const [after, code] of Object.entries(wrong)) {
      const refused = follow({ after });
      expect([after, failureOf(await refused.next().finally(refused.close)).code]).toEqual([after, code]);
    }
  });
});
