import { seededDice } from '../bot/choose';
import { nextMove } from '../bot/v-sabotage/player';
import { appends, client, nodes } from './client';
import { storedRecords } from './log';
import { startServer } from './server';
import { challenge, newSquad } from './squad';

let server;
let squad;

beforeAll(async () => {
  server = await startServer();
  squad = await newSquad(server);
});
afterAll(() => server.stop());

const TABLE = `state { status ... on VSabotageState {
  turn phase guide { title lines } xpDecks { id } assumptions { kind key text }
  tokens { dangerInReserve dangerFaceDown luckInReserve dangerPile setAside fleeTokens }
  troopers { commando { id } actionPoints wounds visible items { id name } cards { id name faceDown } }
  terrains { status log alarm objectivesDone loose counts { objectives { value source } } }
  options { menu menuLabel label actor prompted action ask { field least most } refusal { rule overridable message } }
} }`;

const digital = ['YELLOW_XP', 'BLUE_XP', 'EVENTS', 'EQUIPMENT', 'ENEMY_RESERVE', 'BLUE_DICE', 'RED_DICE'];
const setup = { operations: ['greatsword'], modes: ['XP'], commandos: ['SNIPER', 'MEDIC'] };
const move = (commando, tile = 'SMALL') => ({ move: { commando, tile } });

async function inCommandoPhase(choices = {}) {
  const game = await squad.start({ setup: { ...setup, ...choices } });
  await game.play({ beginLiveLog: true });
  await game.play({ proceed: true });
  return game;
}

test.each([
  ['at the table', []],
  ['by Debrief', digital],
])(
  'options can be sent as they come, with draws made %s, and undoing everything gives the start',
  async (_, sources) => {
    const game = await squad.start({ setup: { ...setup, digital: sources } });
    const start = await game.read(TABLE);
    const dice = seededDice(7);
    let { state } = start;
    let head = 1;
    while (state.status === 'PLAYING' && head < 150) {
      const { action } = nextMove(dice, state);
      ({ state } = await squad.owner.call(
        'playVSabotage',
        { campaignId: game.id, action },
        `head { details } ${TABLE}`,
      ));
      head++;
    }
    expect(head).toBeGreaterThan(20);
    await server.killAndRestart();
    expect(await game.read(TABLE)).toEqual({ state });

    for (; head > 1; head--) await game.undo(head);
    expect(await game.read(TABLE)).toEqual(start);
    expect(await squad.ticked()).toEqual([]);
  },
);

test('vs.action-points: a refusal names its rule and offers the override, which stays visible', async () => {
  const game = await inCommandoPhase();
  await game.play(move('SNIPER'));
  const written = await appends(server);
  expect(await squad.owner.failure('playVSabotage', { campaignId: game.id, action: move('MEDIC') })).toEqual({
    code: 'RULE_VIOLATION',
    rule: 'vs.action-points',
    overridable: true,
    message: 'It is not Medic’s turn: Sniper has not finished.',
  });
  expect(await appends(server)).toBe(written);

  const note = '<b>{house} rule</b>';
  await game.play({ override: { action: move('MEDIC'), note } });
  const { head } = await game.read('head { summary details }');
  expect(head.summary).toBe('Medic moved to a small tile (override)');
  expect(head.details.at(-1)).toContain(note);
});

test('a digital draw comes again after an undo and a rebuild, and differs between campaigns', async () => {
  const roll = async (game) => {
    const { head } = await game.play({ rollDice: { blue: 20, red: 20 } });
    const { details } = (await game.read('head { details }')).head;
    await game.undo(head.number);
    return details;
  };
  const game = await inCommandoPhase({ digital });
  const first = await roll(game);
  expect(await roll(game)).toEqual(first);
  await server.rebuildAndRestart();
  expect(await roll(game)).toEqual(first);
  expect(await roll(await inCommandoPhase({ digital }))).not.toEqual(first);
});

test('no reply holds the seed, and the chain holds only its commitment', async () => {
  const game = await inCommandoPhase({ digital });
  await game.play({ objective: {} });
  await game.play({ giveXp: 'SNIPER' });
  const { secret } = (await storedRecords(server)).find(({ stream }) => stream === `campaign-${game.id}`).data;

  const reply = await game.read(`${TABLE} allMoments { edges { node { summary details hash } } }`);
  expect(secret.value.seed).toHaveLength(43);
  expect(JSON.stringify(reply)).not.toContain(secret.value.seed);
  expect(reply.state.tokens).toMatchObject({ dangerInReserve: 1, dangerFaceDown: 1, dangerPile: 20 });
  expect((await server.run('verify')).code).toBe(0);
});

test('a preview gives no roll away', async () => {
  const previews = [];
  for (let count = 0; count < 8; count++) {
    const game = await inCommandoPhase({ digital });
    await game.play({ claim: { terrain: 1, challenges: [challenge('no-alarm')] } });
    const action = { move: { commando: 'SNIPER', tile: 'SMALL', enemies: 2 } };
    previews.push(
      await squad.owner.call('previewVSabotage', { campaignId: game.id, action }, 'prospects { standing }'),
    );
  }
  expect(previews).toEqual(Array(8).fill(previews[0]));
});

test('a value entered in the box reaches a running game only when it is adopted, and no earlier moment', async () => {
  const game = await inCommandoPhase();
  const kit = (at) => game.read(`state(at: ${at}) { ... on VSabotageState { troopers { items { id } } } }`);
  const entry = { kit: { commando: 'SNIPER', items: ['SILENT_WEAPON', 'GRENADE'] } };
  const before = await kit(3);
  await squad.owner.call('editVSabotageBox', { squadId: squad.squadId, entry });
  await game.play({ adoptBox: true });
  expect((await kit(4)).state.troopers[0].items).toEqual([{ id: 'SILENT_WEAPON' }, { id: 'GRENADE' }]);
  expect(await kit(3)).toEqual(before);
});

test('the demo holds a long live log with a medal, each verdict, evidence and an undone branch', async () => {
  const { squad: demo } = await client(server).call(
    'createDemoSquad',
    {},
    `squad { medals { earned }
      challenges(game: V_SABOTAGE) { challenge { id } audits { verdict claimed evidence { summary } } }
      campaigns { edges { node { moments { totalCount } allMoments { totalCount } prospects(span: 3) { score { count goal } } } } } }`,
  );
  const audits = demo.challenges.flatMap(({ challenge: { id }, audits }) => audits.map((audit) => ({ id, ...audit })));
  const [live] = nodes(demo.campaigns);
  expect(demo.medals[0].earned).toBe(true);
  expect(new Set(audits.map(({ verdict }) => verdict))).toEqual(new Set(['PROVEN', 'ATTESTED', 'REFUTED']));
  expect(audits.find(({ id }) => id === challenge('tnt'))).toMatchObject({
    verdict: 'PROVEN',
    claimed: false,
    evidence: expect.arrayContaining([{ summary: 'Sapper detonated TNT' }]),
  });
  expect(live.moments.totalCount).toBeGreaterThanOrEqual(100);
  expect(live.allMoments.totalCount).toBe(live.moments.totalCount + 1);
  expect(live.prospects).toContainEqual({ score: { count: 6, goal: 8 } });
});

test('`optionValues` holds what `options` does, in both games and in each reader’s language', async () => {
  const { token } = await client(server).call('createDemoSquad', {}, 'token');
  const both = `optionValues options {
    action actor menu menuLabel label prompted secret serves ask { field label least most } refusal { message rule }
  }`;
  const state = `state { __typename ... on VSabotageState { ${both} } ... on MandalorianState { ${both} } }`;
  const query = `{ me { squad { campaigns(first: 50) { edges { node { ${state} } } } } } }`;
  const labels = [];
  for (const language of ['en', 'fr']) {
    const reply = await fetch(`${server.url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${token}`, 'accept-language': language },
      body: JSON.stringify({ query }),
    });
    const { data } = await reply.json();
    const states = nodes(data.me.squad.campaigns).flatMap(({ state }) => (state.options?.length ? state : []));
    for (const { optionValues, options } of states) expect(optionValues).toEqual(options);
    const refusing = states.filter(({ options }) => options.some(({ refusal }) => refusal));
    expect(new Set(refusing.map(({ __typename }) => __typename)).size).toBe(2);
    labels.push(states.map(({ optionValues }) => optionValues.map(({ label }) => label)));
  }
  expect(labels[1]).not.toEqual(labels[0]);
});

test('the demo holds key moments: a terrain in play, and one whose closing check proved a challenge', async () => {
  const { squad: demo } = await client(server).call(
    'createDemoSquad',
    {},
    `squad { campaigns { edges { node { audits { challenge { id } verdict }
      state { ... on VSabotageState { turn terrains { log } } } } } } }`,
  );
  const [playing, won] = nodes(demo.campaigns).filter(({ state }) => state.terrains?.[0].log === 'KEY_MOMENTS');
  expect(playing.state.turn).toBe(4);
  expect(won.audits).toContainEqual({ challenge: { id: challenge('unhurt-medic') }, verdict: 'PROVEN' });
});

test('the demo is half a year of dated evenings, with four people in teams of several sizes', async () => {
  const plays = Array.from({ length: 11 }, (_, at) => `p${at}: play(span: ${at + 1}) { date minutes people { name } }`);
  const { squad } = await client(server).call(
    'createDemoSquad',
    {},
    `squad { campaigns { edges { node { ${plays.join(' ')} } } } }`,
  );
  const dated = nodes(squad.campaigns)
    .flatMap((campaign) => Object.values<{ date: string; minutes: number }>(campaign))
    .filter((play) => play?.date);
  const distinct = (of) => [...new Set(dated.flatMap(of))].sort();
  expect(dated.filter(({ minutes }) => minutes > 0)).toHaveLength(29);
  expect(distinct(({ date }) => date.slice(5, 7))).toEqual(['01', '02', '03', '04', '05', '06']);
  expect(distinct(({ people }) => people.map(({ name }) => name))).toEqual(['Ana', 'Ben', 'Chloé', 'Dev']);
  expect(distinct(({ people }) => people.length)).toEqual([2, 3, 4]);
});
