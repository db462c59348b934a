import { client, nodes } from './client';
import { storedRecords } from './log';
import { startServer, stores } from './server';
import { newSquad } from './squad';

const STATE = `headline ... on MandalorianState {
  turn step child guide { title lines } checklist planningDiscard { id }
  missions { name result } runs { text } slots { id total } figures { character { id } damage condition planning { id } }
  seats { name mine current handSize hasMotivation shownMotivation won secrets { motivation hand planningDrawn } }
  options { menu menuLabel label actor secret action refusal { rule message } } optionValues
}`;

/** Three players in their seats, the owner first, and someone who only watches. */
async function table(server, digital) {
  const squad = await newSquad(server);
  const players = [squad.owner, await squad.admit('PLAYER', 'Two'), await squad.admit('PLAYER', 'Three')];
  const onlooker = await squad.admit('VIEWER', 'Onlooker');
  const setup = {
    mission: 'ADVANCED_1',
    mode: 'SANDBOX',
    players: 3,
    characters: ['MANDALORIAN', 'BURG', 'XIAN'],
    digital,
  };
  const { id: campaignId } = await squad.owner.call('startMandalorian', { squadId: squad.squadId, setup }, 'id');
  const play = (who, action) => who.call('playMandalorian', { campaignId, action }, 'head { number }');
  const state = async (who, at = null) =>
    (await who.call('campaign', { id: campaignId }, `state(at: ${at}) { ${STATE} }`)).state;
  for (const [index, player] of players.entries()) await play(player, { takeSeats: [index + 1] });
  return { squad, players, onlooker, campaignId, play, state };
}

describe.each(stores)('on the %s store', (store) => {
  let server;
  beforeAll(async () => (server = await startServer({ store })));
  afterAll(() => server.stop());

  test('ma.advanced.motivation: nothing that the owner or anyone else can get depends on another seat’s card', async () => {
    async function everythingSeenWith(card) {
      const { players, onlooker, campaignId, play, state } = await table(server, []);
      const [owner, second, third] = players;
      await play(third, { enterMotivation: { seat: 3, card } });
      await play(owner, { beginLiveLog: true });
      await play(owner, { harm: { character: 'XIAN', amount: 6 } });
      expect((await state(third)).seats[2].secrets.motivation).toBe(card);

      const show = { showMotivation: { seat: 3 } };
      const tries = [
        show,
        { override: { action: show } },
        { takeSeats: [3] },
        { enterMotivation: { seat: 3, card: 'LOYAL' } },
      ];
      const seen = [];
      for (const viewer of [owner, second, onlooker]) {
        const history = 'version audits { verdict } allMoments { edges { node { number summary details } } }';
        const socket = viewer.socket('campaignChanged', { campaignId }, `state { ${STATE} } head { details }`);
        seen.push(await socket.until(), await viewer.call('campaign', { id: campaignId }, history));
        await socket.close();
        for (let at = 1; at <= 7; at++) seen.push(await state(viewer, at));
        for (const action of tries) {
          const failure = await viewer.failure('playMandalorian', { campaignId, action });
          expect(failure).toBeDefined();
          seen.push(
            failure,
            await viewer.call(
              'previewMandalorian',
              { campaignId, action },
              'refusal { message } prospects { standing }',
            ),
          );
        }
      }
      return seen;
    }
    expect(await everythingSeenWith('TRAITOR')).toEqual(await everythingSeenWith('LOYAL'));
  });

  test('a digital hand reaches only its seat, survives a rebuild, and is not given to whoever goes back for that seat', async () => {
    const { players, campaignId, play, state } = await table(server, ['SKILLS', 'PLANNING', 'MOTIVATIONS']);
    const [owner, , third] = players;
    await play(owner, { beginLiveLog: true });
    const theirs = await state(third);
    expect(theirs.seats.map(({ secrets }) => secrets?.hand.length)).toEqual([undefined, undefined, 4]);
    expect(JSON.stringify(await state(owner))).not.toMatch(/xian\/\d|Xi’an, strength/);
    await server.rebuildAndRestart();
    expect(await state(third)).toEqual(theirs);

    await owner.call('rewind', { campaignId, to: 3 });
    await play(owner, { takeSeats: [3] });
    expect((await state(owner, 5)).seats[2].secrets).toBeNull();
    expect((await server.run('verify')).code).toBe(0);
  });
});

describe('on one server', () => {
  let server;
  beforeAll(async () => (server = await startServer()));
  afterAll(() => server.stop());

  test('holds a secret beside the hashed entry, with a salt, and never in it', async () => {
    const { players, campaignId, play } = await table(server, []);
    await play(players[2], { enterMotivation: { seat: 3, card: 'TRAITOR' } });
    const last = (await storedRecords(server)).findLast(({ stream }) => stream === `campaign-${campaignId}`);
    const { secret, ...hashed } = last.data;
    expect(secret).toMatchObject({ salt: expect.any(String), value: { events: [{ seat: 3, card: 'traitor' }] } });
    expect(JSON.stringify(hashed)).not.toMatch(/traitor|loyal/);
  });

  test('ma.advanced.motivation: a removed member’s seat is taken with a new deal, which an amendment keeps', async () => {
    const { squad, players, campaignId, play, state } = await table(server, ['SKILLS', 'MOTIVATIONS']);
    const [owner, second, third] = players;
    const take = { takeSeats: [3] };
    await play(owner, { beginLiveLog: true });
    expect(await second.failure('playMandalorian', { campaignId, action: take })).toMatchObject({
      rule: 'ma.advanced.motivation',
    });
    await owner.call('revokeMember', { squadId: squad.squadId, memberId: third.id }, 'id');
    const { options, guide } = await state(second);
    expect(options.filter(({ menu }) => menu === 'new-deal')).toMatchObject([{ action: take, refusal: null }]);
    expect(guide.lines[0]).toMatch(/Xi’an is no longer in the squad/);

    await play(second, take);
    const { secrets } = (await state(second)).seats[2];
    expect(secrets.hand).toHaveLength(4);
    const edits = [{ how: 'INSERT_AFTER', moment: 5, action: { harm: { character: 'BURG' } } }];
    await owner.call('amendMandalorian', { campaignId, edits }, 'id');
    expect((await state(second)).seats[2].secrets).toEqual(secrets);
  });

  test('a moment is decided again with the members of its time, by an amendment and by a certificate', async () => {
    const { squad, players, campaignId, play } = await table(server, ['SKILLS', 'MOTIVATIONS']);
    const [[owner, , third], { squadId }] = [players, squad];
    await play(owner, { beginLiveLog: true });
    await owner.call('revokeMember', { squadId, memberId: third.id }, 'id');
    const edits = [{ how: 'INSERT_AFTER', moment: 1, action: { takeSeats: [1] } }];
    await owner.call('amendMandalorian', { campaignId, edits }, 'id');

    await play(owner, { endMission: { result: 'LOST' } });
    await play(owner, { setUp: { mission: 'MERCENARY_A', players: 3, board: 1, outcome: { result: 'LOST' } } });
    const challenge = 'ma.challenge.legendary-mercenary';
    const { text } = await owner.call('certifyChallenge', { squadId, challenge }, 'text');
    expect(JSON.parse(text).statement.chains).toMatchObject([{ earlierRules: [] }]);
  });

  test('ma.deck: a thirteenth card, a tactical one and a bonus icon reach the box', async () => {
    const { squadId, owner } = await newSquad(server);
    const cards = [{ tactical: true, slot: 'MOVE' }, ...Array(12).fill({ strength: 2, slot: 'ATTACK' })];
    const { mandalorianBox } = await owner.call(
      'editMandalorianBox',
      { squadId, entry: { character: { id: 'MANDALORIAN', cards } } },
      'mandalorianBox { characters { cards { value { strength slot { name } } } } }',
    );
    expect(mandalorianBox.characters[0].cards.value).toEqual([
      { strength: 0, slot: { name: 'Move' } },
      ...Array(12).fill({ strength: 2, slot: { name: 'Attack' } }),
    ]);
  });

  test('boxes are ticked one by one across campaigns, and undo takes back only its own', async () => {
    const squad = await newSquad(server);
    const record = (mission, board) =>
      squad.owner.call(
        'startMandalorian',
        { squadId: squad.squadId, setup: { mission, board, outcome: { result: 'LOST' } } },
        'id',
      );
    const grid = async () => {
      const selection =
        'challenges(game: MANDALORIAN, id: "ma.challenge.legendary-mercenary") { earned boxes { id earned } audits { box scored } }';
      const [{ earned, boxes, audits }] = (await squad.read(selection)).challenges;
      return {
        earned,
        ticked: boxes.filter((box) => box.earned).map(({ id }) => id),
        scored: audits.filter(({ scored }) => scored).length,
      };
    };
    await record('MERCENARY_A', 2);
    const { id: campaignId } = await record('MERCENARY_A', 2);
    const setUp = { mission: 'MERCENARY_D', board: 4, outcome: { result: 'WON' } };
    await squad.owner.call('playMandalorian', { campaignId, action: { setUp } });
    expect(await grid()).toEqual({ earned: 2, ticked: ['2A', '4D'], scored: 2 });
    await squad.owner.call('undo', { campaignId, moment: 2 });
    expect(await grid()).toEqual({ earned: 1, ticked: ['2A'], scored: 1 });
    expect(await squad.owner.failure('playVSabotage', { campaignId, action: { proceed: true } })).toMatchObject({
      code: 'BAD_USER_INPUT',
    });
  });

  test('the demo holds a completed run of History Repeats, and a live mission in progress', async () => {
    const { squad } = await client(server).call(
      'createDemoSquad',
      {},
      `squad { challenges(game: MANDALORIAN, id: "ma.challenge.history-repeats") { audits { box verdict evidence { summary } } }
        campaigns { edges { node { game state { ... on MandalorianState { turn runs { status } } } } } } }`,
    );
    const evidence = ['1', '2', '3 variant', '4'].map((mark) => ({ summary: `Won Story mission ${mark}` }));
    expect(squad.challenges[0].audits).toEqual([{ box: 'standard', verdict: 'PROVEN', evidence }]);
    expect(nodes(squad.campaigns).find(({ game }) => game === 'MANDALORIAN').state).toEqual({
      turn: 3,
      runs: [{ status: 'BROKEN' }, { status: 'COMPLETE' }, { status: 'GOING' }],
    });
  });
});
