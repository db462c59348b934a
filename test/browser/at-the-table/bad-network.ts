import { commandoPhase, mission, terrain } from '../games';
import { operationOf } from '../operation-of';
import type { Phone } from '../phone';
import { atTheTable } from '../table';

const wound = (commando: string) => ({ wound: { commando } });
const attack = (phone: Phone) => phone.button(/^Close combat/);

/** Leaves the page, as a phone that runs short of memory does, and comes back to it with the network. */
async function reopen(phone: Phone) {
  const address = phone.page.url();
  await phone.page.goto('about:blank');
  await phone.page.context().setOffline(false);
  await phone.page.goto(address);
}

atTheTable('a bad network', (table) => {
  test('actions taken offline are marked pending, survive a reload, and apply once and in order', async () => {
    const game = await terrain(table, [...commandoPhase, { closeCombat: { commando: 'SNIPER' } }]);
    const ana = await game.open();
    await ana.goOffline();
    await ana.tap(attack(ana), ana.button(/^Wound/), ana.button(/Undo.*Sniper · Wound/), ana.button('End turn'));
    // Out of turn on the screen, and in turn by the time it arrives.
    await ana.tap(ana.radio('Medic'), attack(ana));
    await ana.justSaw('Pending', 'Sniper · Close combat', 'Sniper · End turn', 'Medic · Close combat');
    await ana.sees(ana.text('3 actions pending'));
    expect(await game.log()).toEqual([]);

    await reopen(ana);
    await ana.justSaw('Saved', 'Medic attacked');
    await ana.page.reload();
    await ana.justSaw('Saved');
    expect(await game.log()).toEqual(
      [/^Sniper attacked/, /ended the turn/, /^Medic attacked/].map(expect.stringMatching),
    );
  });

  test('a phone that slept overwrites nobody: it shows what clashed, and the player chooses', async () => {
    const game = await terrain(table);
    const ben = await game.admit('PLAYER', 'Ben');
    const ana = await game.open();
    await ana.goOffline();
    await ana.tap(attack(ana), ana.button(/^Wound/));
    await game.play(wound('MEDIC'), ben);

    await ana.goOnline();
    await ana.sees(ana.dialog(), 'The game moved on', 'Clashed', 'On hold');
    await ana.sees(ana.section('Meanwhile'), 'Medic was wounded', 'Ben');
    await ana.tap(ana.button('Decide later'));
    await ana.sees(ana.trooper('Medic'), '1 wound');
    await ana.sees(ana.text('2 actions need your decision'));
    expect(await game.log()).toHaveLength(1);

    await ana.page.reload();
    await ana.tap(ana.button('Discard Sniper · Wound'), ana.button('Play it now'));
    await ana.justSaw('Saved', 'Sniper attacked');
    expect(await game.log()).toEqual([/Medic was wounded/, /Sniper attacked/].map(expect.stringMatching));
    expect(await ana.page.getByRole('dialog').count()).toBe(0);
  });

  test('a wound or a redo that another player has just entered is dropped with one tap', async () => {
    const game = await terrain(table);
    const ben = await game.admit('PLAYER', 'Ben');
    const ana = await game.open();
    async function clashes(button: RegExp, bensTap: (variables) => Promise<unknown>) {
      await ana.page.route('**/graphql', async (route) => {
        if (/^(PlayVSabotage|Redo)$/.test(operationOf(route.request()) ?? ''))
          await bensTap(route.request().postDataJSON().variables);
        await route.continue();
      });
      await ana.tap(ana.button(button), ana.inDialog('Once is enough'));
      await ana.page.unrouteAll({ behavior: 'wait' });
      await ana.sees(ana.trooper('Sniper'), '1 wound');
      expect(await ana.page.evaluate('localStorage["debrief.outbox"]')).toBe('[]');
      expect(await game.log()).toEqual(['Sniper was wounded']);
    }

    await clashes(/^Wound/, ({ action }) => game.play(action, ben));
    await ana.tap(ana.button(/^Undo.*Sniper was wounded/));
    await ana.sees(ana.button(/^Redo/));
    await ana.settles();
    await clashes(/^Redo/, () => ben.call('redo', { campaignId: game.id }));
  });

  test('two tabs send one queue once', async () => {
    const game = await terrain(table);
    const ana = await game.open();
    const second = await ana.page.context().newPage();
    await second.goto(`${game.path}/table/big`);
    await second.getByText('Who plays next?').waitFor();
    await ana.goOffline();
    await ana.tap(attack(ana), ana.button(/^Wound/));
    await second.getByText('2 actions pending').waitFor();
    await ana.goOnline();
    await second.getByText('Sniper was wounded', { exact: true }).waitFor();
    await ana.justSaw('Saved', 'Sniper was wounded');
    expect(await game.log()).toHaveLength(2);
  });

  test('an undo that comes too late takes back nothing else', async () => {
    const game = await terrain(table);
    const ana = await game.open();
    await ana.goOffline();
    await ana.tap(ana.button(/^Undo/));
    await game.play(wound('MEDIC'));
    await ana.goOnline();
    await ana.sees(ana.section('Meanwhile'), 'Medic was wounded');
    expect(await ana.button('Play it now').count()).toBe(0);
    expect(await game.log()).toHaveLength(1);
  });

  test('a queued action that the rules refuse is marked, says why, and can be overridden', async () => {
    const game = await terrain(table);
    const ana = await game.open();
    await ana.goOffline();
    await ana.tap(...Array(4).fill(attack(ana)));
    await ana.goOnline();
    await ana.sees(ana.dialog(), 'Refused', /AP/, 'See the rule');
    expect(await game.log()).toHaveLength(3);
    await ana.tap(ana.button('Do it anyway'));
    await ana.dialog().waitFor({ state: 'detached' });
    await ana.justSaw('Saved');
    expect(await game.log()).toHaveLength(4);
  });

  test('an action whose answers are lost applies once across a reload, and its undo takes back that one', async () => {
    const game = await terrain(table);
    const ana = await game.open();
    ana.expectsOutage = true;
    let lossy = true;
    await ana.page.route('**/graphql', async (route) => {
      if (!lossy || operationOf(route.request()) !== 'PlayVSabotage') return route.continue();
      await game.owner.post(route.request().postData());
      return route.abort();
    });
    await ana.tap(attack(ana), ana.button(/Undo.*Sniper · Close combat/), ana.button(/^Wound/));
    await ana.page.reload();
    await ana.sees(ana.text('3 actions pending'));
    expect(await game.log()).toEqual([expect.stringMatching(/attacked/)]);

    lossy = false;
    await ana.justSaw('Saved', 'Sniper was wounded');
    expect(await game.log()).toEqual(['Sniper was wounded']);
  });

  test('offline, a question is answered once, and a secret is not named', async () => {
    const game = await mission(table, [{ takeSeats: [1] }], { mission: 'ADVANCED_1' });
    const ana = await game.open();
    await ana.goOffline();
    await ana.tap(ana.button('Enter the Motivation'), ana.inDialog('Traitor'), ana.button('Review'));
    await ana.sees(ana.dialog(), 'A secret choice');
    expect(await ana.page.content()).not.toMatch(/traitor/i);

    const ben = await (await terrain(table, [{ beginLiveLog: true }])).open();
    await ben.goOffline();
    await ben.tap(ben.button('Start the commando phase'));
    await ben.sees(ben.page.getByRole('button', { name: 'Start the commando phase', disabled: true }));
  });

  test('an old page says that the server is newer, and offers to reload', async () => {
    const ana = await (await terrain(table)).open();
    await ana.goOffline();
    const checked = ana.page.waitForResponse('**/build.json');
    await ana.goOnline();
    await checked;
    await ana.reads();
    expect(await ana.button('Reload').count()).toBe(0);

    await ana.page.route(
      '**/build.json',
      (route) => route.fulfill({ json: { 'index.html': { file: 'assets/newer.js' } } }),
      { times: 1 },
    );
    await ana.goOffline();
    await ana.goOnline();
    await ana.sees(ana.text('Debrief was updated'));
    await ana.tap(ana.button('Reload'));
    await ana.text('Debrief was updated').waitFor({ state: 'hidden' });
    await ana.isTold('Who plays next?');
  });

  test('a secure context keeps the screen awake, and opens the table with the network down', async () => {
    const game = await terrain(table);
    const ana = await game.open({ secure: true, fetchesAhead: true }, '');
    await ana.page.evaluate(`window.locks = 0; navigator.wakeLock.request = async () => {
      locks += 1;
      return { release: async () => void (locks -= 1) };
    }; 0`);
    await ana.tap(ana.link(/^Table$/));
    await ana.page.waitForFunction(() => globalThis.locks === 1);
    await ana.tap(ana.page.locator('.back'));
    await ana.page.waitForFunction(() => globalThis.locks === 0);
    await ana.tap(ana.link(/^Table$/));

    const browser = await ana.page.context().newCDPSession(ana.page);
    const { errors, data } = await browser.send('Page.getAppManifest');
    expect({ errors, ...JSON.parse(data!) }).toMatchObject({ errors: [], name: 'Debrief', display: 'standalone' });
    const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    await ana.page.waitForFunction(() => navigator.serviceWorker.controller && localStorage['debrief.fetched']);

    ana.expectsOutage = true;
    await table.server().restart('SIGKILL', async () => {
      await ana.page.reload();
      await ana.tap(attack(ana));
      await ana.justSaw('Pending');
    });
    await ana.justSaw('Saved', 'Sniper attacked');
  });

  test('plain HTTP has none of that, says that the screen may dim, and still opens other screens offline', async () => {
    const ana = await (await terrain(table)).open({ fetchesAhead: true });
    const missing =
      '[navigator.serviceWorker, navigator.wakeLock, navigator.clipboard, crypto.subtle, crypto.randomUUID]';
    expect(await ana.page.evaluate(missing)).toEqual(Array(5).fill(undefined));
    await ana.tap(ana.button('Display settings'));
    await ana.sees(ana.dialog(), 'cannot keep the screen on');

    await ana.page.clock.install();
    await ana.page.reload();
    await ana.isTold('Who plays next?');
    await ana.reads();
    await ana.page.clock.fastForward(10_000);
    await ana.page.waitForFunction(() => localStorage['debrief.fetched']);
    await ana.goOffline();
    await ana.tap(ana.link('Timeline'));
    await ana.sees(ana.text('The server is not answering'));
  });

  test('a half-filled debrief and a mission’s set-up survive a reload', async () => {
    const game = await terrain(table, []);
    const ana = await game.open({}, '/terrains/1/debrief');
    await ana.tap(ana.checkbox('TNT'), ana.text('Any casualties'), ana.checkbox('Nobody'));
    await ana.page.reload();
    await ana.tap(ana.text('Any casualties'));
    expect([await ana.checkbox('TNT').isChecked(), await ana.checkbox('Nobody').isChecked()]).toEqual([true, true]);

    const setUp = `/squads/${game.squadId}/mandalorian/setup`;
    await ana.goesTo(setUp);
    await ana.tap(
      ana.radio('Story mission 2'),
      ana.radio('Veteran'),
      ana.button('Already played'),
      ana.radio('Mission failed'),
    );
    await ana.page.reload();
    await ana.tap(ana.button('Already played'), ana.button('Save the result'));
    await ana.sees(ana.page.getByRole('main'), 'Story mission 2', 'Veteran', 'Lost');
    await ana.page.goto(setUp);
    await ana.sees(ana.text('Choose a mission'));
  });
});
