import { nodes } from './client';
import { startServer, stores } from './server';
import { challenge, everything, newSquad, win } from './squad';

describe.each(stores)('a campaign from set-up to medal, on the %s store', (store) => {
  let server, squad, game, watcher;
  const MEDALS = 'medals { ticked earned }';
  const TABLE = '... on VSabotageState { medalCards { name } terrains { status } }';
  const rows = ({ medals }) => medals.slice(0, 2);
  const twoBoxes = [
    { ticked: 2, earned: false },
    { ticked: 0, earned: false },
  ];
  const firstMedal = [
    { ticked: 5, earned: true },
    { ticked: 3, earned: false },
  ];
  const cards = async () => (await game.read(`state { ${TABLE} }`)).state.medalCards;

  async function expectMedals(expected) {
    expect(rows(await squad.read(MEDALS))).toEqual(expected);
    expect(rows(await watcher.until(({ medals }) => medals[0].ticked === expected[0].ticked))).toEqual(expected);
  }

  beforeAll(async () => {
    server = await startServer({ store });
    squad = await newSquad(server);
    const { squadId, owner } = squad;
    await owner.call('editVSabotageBox', { squadId, entry: { expansions: ['SECRET_WEAPONS'] } });
    game = await squad.start();
    watcher = (await squad.admit('VIEWER')).socket('squadChanged', { squadId }, MEDALS);
    await watcher.until();
  });
  afterAll(async () => {
    await watcher.close();
    await server.stop();
  });

  test('a squad’s push can carry a campaign with the challenges at stake, and never another squad’s', async () => {
    const other = await newSquad(server);
    const { id, play } = await other.start();
    const table = `campaign(id: "${id}") { spansInPlay { number prospects { challenge { id } standing } } }`;
    const pushes = other.owner.socket('squadChanged', { squadId: other.squadId }, table);
    const atStake = async (span) => {
      const { campaign } = await pushes.until(({ campaign }) => campaign.spansInPlay[0].number === span);
      expect(campaign.spansInPlay).toHaveLength(1);
      return campaign.spansInPlay[0].prospects.map((prospect) => prospect.challenge.id);
    };

    expect(await atStake(1)).toContain(challenge('no-grenade'));
    await play(win(['no-grenade']));
    expect(await atStake(2)).not.toContain(challenge('no-grenade'));
    await pushes.close();
    expect(await squad.owner.failure('squad', { id: squad.squadId }, table)).toMatchObject({ code: 'FORBIDDEN' });
  });

  test('no Panzerfaust and no grenade tick 2 boxes', async () => {
    await game.play(win(['no-panzerfaust', 'no-grenade']));
    await expectMedals(twoBoxes);
    expect(await cards()).toEqual([]);
  });

  test('the Goliath and the lone survivor earn the first medal, unlock Endurance and spill 3 boxes', async () => {
    await game.play(win(['goliath', 'lone-survivor']));
    await expectMedals(firstMedal);
    expect(await cards()).toEqual([{ name: 'Endurance' }]);

    const { challenges } = await squad.read(
      'challenges(game: V_SABOTAGE) { challenge { id } earned audits { verdict campaignId } }',
    );
    const audits = [{ verdict: 'ATTESTED', campaignId: game.id }];
    expect(challenges).toHaveLength(42);
    expect(challenges.filter(({ earned }) => earned)).toEqual(
      Object.entries({ goliath: 4, 'no-grenade': 1, 'no-panzerfaust': 1, 'lone-survivor': 2 }).map(
        ([name, earned]) => ({ challenge: { id: challenge(name) }, earned, audits }),
      ),
    );
  });

  test('undo takes the medal back', async () => {
    expect(await game.undo(3)).toEqual({ version: 4, head: { number: 2 }, redoable: { number: 3 } });
    await expectMedals(twoBoxes);
    expect(await cards()).toEqual([]);
  });

  test('redo returns it', async () => {
    expect(await game.redo()).toEqual({ version: 5, head: { number: 3 }, redoable: null });
    await expectMedals(firstMedal);
    expect(await cards()).toEqual([{ name: 'Endurance' }]);
  });

  test('the timeline shows the state at each moment', async () => {
    const { moments } = await game.read('moments { edges { node { number } } }');
    const seen = [];
    for (const { number } of nodes(moments)) {
      const { state } = await game.read(`state(at: ${number}) { ${TABLE} }`);
      seen.push([...state.terrains.slice(0, 3).map(({ status }) => status), state.medalCards.length]);
    }
    expect(seen).toEqual([
      ['IN_PLAY', 'AHEAD', 'AHEAD', 0],
      ['WON', 'IN_PLAY', 'AHEAD', 0],
      ['WON', 'WON', 'IN_PLAY', 1],
    ]);
  });

  test.each([
    ['kill -9', () => server.killAndRestart()],
    ['debrief rebuild', () => server.rebuildAndRestart()],
    ['the loss of the projection file', () => server.loseProjectionsAndRestart()],
  ])('every answer is the same after %s', async (_, upset) => {
    await game.undo(3);
    await game.redo();
    const before = await squad.read(everything({ unique: true }));
    await upset();
    expect(await squad.read(everything({ unique: true }))).toEqual(before);
    expect(rows(before)).toMatchObject(firstMedal);
  });
});
