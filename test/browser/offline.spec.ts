import { nodes } from '../e2e/client';
import { commandoPhase, mission, terrain } from './games';
import type { Phone } from './phone';
import { atTheTable } from './table';

const attack = (phone: Phone) => phone.button(/^Close combat/);

/** Runs in the page: all that this device's copy of the log holds, or null while it is not whole. */
async function copyOnDevice() {
  const name = (await indexedDB.databases()).find((it) => /^debrief-copy-[^-]+-.{8}$/.test(it.name!))?.name;
  if (!name) return null;
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const db = await result(indexedDB.open(name));
  const all = (store) => result(db.transaction(store).objectStore(store).getAll());
  const [whole, rows] = [await all('whole'), await all('rows')];
  db.close();
  return whole.length ? rows.map(({ json }) => json).join('\n') : null;
}

async function hasCopy({ page }: Phone) {
  while (!(await page.evaluate(copyOnDevice))) await page.waitForTimeout(100);
}

/** Opens a table on plain HTTP, waits until the device has all that it fetches ahead, and cuts the network. */
async function openOffline(game, { fetchesAhead = true } = {}): Promise<Phone> {
  const phone: Phone = await game.open({ keepsCopy: true, fetchesAhead });
  await phone.page.waitForFunction(() => localStorage['debrief.fetched']);
  await hasCopy(phone);
  await phone.goOffline();
  await phone.sees(phone.text('You can play on'));
  return phone;
}

const allSummaries = async ({ owner, id }) =>
  nodes((await owner.call('campaign', { id }, 'allMoments(first: 100) { edges { node { summary } } }')).allMoments).map(
    ({ summary }) => summary,
  );

atTheTable('a server’s squad with the network cut', (table) => {
  test('a whole terrain is played, the next is begun, and all of it applies once', async () => {
    const game = await terrain(table, commandoPhase, { operations: ['snowflake'], modes: [] });
    const ana = await openOffline(game);
    const [sniper, medic] = [ana.radio('Sniper'), ana.radio('Medic')];

    await ana.tap(attack(ana));
    await ana.justSaw('Pending', 'Sniper attacked');
    await ana.tap(ana.button(/^Wound/), ana.button(/Undo.*Sniper was wounded/));
    await ana.justSaw('Sniper attacked');
    await ana.tap(ana.button(/^Objective/), ana.inDialog('Objective completed'));
    await ana.sees(ana.section('Situation'), 'Objectives 1/');
    await ana.tap(ana.button('End turn'), medic, ana.button('End turn'), ana.button('All placed'));
    await ana.isTold('Enemy movement');
    await ana.tap(...['On to enemy attack', 'Next turn', 'Start the commando phase'].map(ana.button));
    await ana.isTold('Who plays next?');
    await ana.tap(sniper, ana.button(/^Leave by trap door/), medic, ana.button(/^Leave by trap door/));
    await ana.sees(ana.link(/No alarm/), 'Proven');

    await ana.goesTo(`${game.path}/timeline`);
    await ana.sees(ana.page.getByRole('main'), 'Medic left');
    await ana.goesTo(`/squads/${game.squadId}/v-sabotage/challenges`);
    await ana.sees(ana.link(/No alarm/));
    await ana.goesTo('/rules/vs.alarm');
    await ana.sees(ana.page.getByRole('main'), /alarm/i);
    await ana.goesTo(`${game.path}/terrains/2/debrief`);
    await ana.tap(ana.radio('Won'), ana.checkbox('TNT'), ana.button(/File the report|Save the result/));
    await ana.sees(ana.section(/^Challenges$/), 'TNT');
    const sheet = async () => {
      await ana.goesTo(`/squads/${game.squadId}/v-sabotage/challenges`);
      return ana.reads();
    };
    const forecast = await sheet();
    expect(await game.log()).toEqual([]);

    await ana.goOnline();
    await ana.page.reload();
    expect(await ana.reads()).toBe(forecast);
    const log = await game.log();
    expect([log.length, log.filter((it) => /attacked|wounded/.test(it)).length]).toEqual([11, 1]);
  });

  test('a terrain is played in key moments, through its XP draw and its closing check', async () => {
    const game = await terrain(table, [{ beginKeyMoments: true }]);
    const ana = await openOffline(game);
    await ana.tap(ana.button('Next turn'), ana.button(/^Medic · Wound$/), ana.button(/^Objective/));
    await ana.tap(ana.button(/^Sniper$/), ana.button('A blue card'), ana.link('We’re out'));
    await ana.tap(ana.radio('Yes, the log is complete'), ana.button('Save the result'));
    await ana.sees(ana.link(/Sniper unhurt/), 'Proven');
    expect(await game.log()).toEqual([]);

    await ana.goOnline();
    await ana.page.reload();
    await ana.sees(ana.link(/Quick exit/), 'Proven');
    expect(await game.log()).toHaveLength(6);
  });

  test('a whole mission is played with real cards once Debrief cannot draw, and another is started', async () => {
    const weakCards = { character: { id: 'MANDALORIAN', cards: Array(12).fill({ strength: 1 }) } };
    const game = await mission(table, [{ takeSeats: [1] }], { digital: ['SKILLS'] }, [weakCards]);
    const ben = await game.admit('PLAYER', 'Ben');
    await game.play({ takeSeats: [2] }, ben);
    await game.play({ beginLiveLog: true });
    const ana = await openOffline(game);
    const copy = await ana.page.evaluate(copyOnDevice);
    expect([copy.match(/"mandalorian\/\d+"/g)?.length, copy.match(/ig-11\/\d|seed/g)]).toEqual([4, null]);

    const card = ana.button(/^The Mandalorian, strength/).first();
    await ana.tap(card, ana.inDialog('Move'));
    await ana.justSaw('Pending', 'Move');
    await ana.tap(card, ana.inDialog('Intel'));
    await ana.justSaw('Pending', 'Intel');
    await ana.tap(ana.button('End the turn'));
    await ana.sees(ana.dialog(), 'cannot draw offline');
    await ana.tap(ana.inDialog('Use real cards and dice'), ana.button('End the turn'));
    await ana.isTold('IG-11: play 2 cards');

    await ana.tap(ana.button('Reveal an enemy'));
    await ana.page.getByRole('textbox', { name: 'Name' }).fill('Trooper');
    await ana.tap(ana.checkbox('Blaster'), ana.button('Save'));
    await ana.sees(ana.trooper('Trooper (1)'), 'Damage 0/2');
    await ana.tap(ana.button('More'), ana.button('End the mission'), ana.button('Save the result'));
    await ana.sees(ana.section('Story runs'), 'Going');
    await ana.goesTo(`/squads/${game.squadId}`);
    await ana.tap(ana.link('Set up a mission'), ana.link('New campaign'), ana.radio('Story mission 2'));
    await ana.tap(ana.button('Already played'), ana.button('Save the result'));
    await ana.sees(ana.page.getByRole('main'), 'Story mission 2', 'Won');
    const forecast = await ana.reads();

    await ana.goOnline();
    await ana.page.reload();
    expect(await ana.reads()).toBe(forecast);
    const { campaigns, mandalorianBox } = await game.read(
      'campaigns { totalCount } mandalorianBox { threats { name } }',
    );
    expect([campaigns.totalCount, mandalorianBox.threats]).toEqual([2, [{ name: 'Trooper' }]]);
    expect((await game.log()).at(-1)).toMatch(/won|accomplished|complete/i);
  });

  test('a secure context opens the forecast again after a reload, and a discarded action leaves it', async () => {
    const game = await terrain(table);
    const ana = await game.open({ secure: true, keepsCopy: true, fetchesAhead: true });
    await ana.page.waitForFunction(() => navigator.serviceWorker.controller && localStorage['debrief.fetched']);
    await hasCopy(ana);
    ana.expectsOutage = true;
    await table.server().restart('SIGKILL', async () => {
      await ana.sees(ana.text('You can play on'));
      await ana.tap(attack(ana), ana.button(/^Wound/));
      await ana.sees(ana.trooper('Sniper'), '1 wound');
      await ana.page.reload();
      await ana.justSaw('Pending', 'Sniper was wounded');
      await ana.tap(ana.button('Review'), ana.button('Discard Sniper · Close combat'), ana.inDialog(/^Close$/));
      await ana.sees(ana.trooper('Sniper'), '1 wound', '2 AP');
      await ana.tap(ana.button('End turn'));
      await ana.justSaw('Pending', 'Sniper ended the turn');
    });
    await ana.justSaw('Saved', 'Sniper ended the turn');
    expect(await game.log()).toEqual([/was wounded/, /ended the turn/].map(expect.stringMatching));
  });

  test('what another phone played just before the cut is in the forecast, so playing on is no clash', async () => {
    const game = await terrain(table);
    const ben = await game.admit('PLAYER', 'Ben');
    const ana = await table.phone({ keepsCopy: true, credential: { squadId: game.squadId, token: game.owner.token } });
    const [socket] = await Promise.all([ana.page.waitForEvent('websocket'), ana.page.goto(`${game.path}/table`)]);
    await hasCopy(ana);
    await ana.isTold('Who plays next?');

    const copied = socket.waitForEvent('framereceived', ({ payload }) => /logCopy.*medic/.test(String(payload)));
    await game.play({ wound: { commando: 'MEDIC' } }, ben);
    await copied;
    await ana.goOffline();
    await ana.sees(ana.text('You can play on'));
    await ana.tap(attack(ana));
    await ana.justSaw('Pending', 'Sniper attacked');
    await ana.sees(ana.trooper('Medic'), '1 wound');

    await ana.goOnline();
    await ana.justSaw('Saved', 'Sniper attacked');
    expect(await game.log()).toEqual(['Medic was wounded', 'Sniper attacked'].map(expect.stringContaining));
  });

  test.each([
    ['Play them now', ['Medic was wounded', 'Sniper attacked', 'Sniper ended the turn']],
    ['Keep mine as a branch', ['Medic was wounded']],
    ['Use mine instead', ['Sniper attacked', 'Sniper ended the turn']],
    ['Discard all', ['Medic was wounded']],
  ])('if someone else played meanwhile, both lines are shown: %s', async (choice, line) => {
    const game = await terrain(table);
    const ben = await game.admit('PLAYER', 'Ben');
    const ana = await openOffline(game, { fetchesAhead: false });
    await ana.tap(attack(ana), ana.button(/^Wound/), ana.button(/Undo.*Sniper was wounded/), ana.button('End turn'));
    await ana.justSaw('Pending', 'Sniper ended the turn');
    await game.play({ wound: { commando: 'MEDIC' } }, ben);

    await ana.goOnline();
    await ana.sees(ana.section('On this phone'), 'Close combat', 'End turn');
    await ana.sees(ana.section('Meanwhile'), 'Medic was wounded', 'Ben');
    await ana.tap(ana.inDialog(choice));
    if (choice === 'Discard all') await ana.tap(ana.inDialog(/^Discard$/));
    await ana.page.waitForFunction(() => localStorage['debrief.outbox'] === '[]');
    await ana.justSaw('Saved', line.at(-1)!);
    expect(await game.log()).toEqual(line.map(expect.stringContaining));
    const kept = (await allSummaries(game)).filter((it) => /attacked|ended the turn|wounded/.test(it));
    expect(kept).toHaveLength(choice === 'Discard all' ? 1 : 3);
  });
});
