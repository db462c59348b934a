import { explorerOn } from '../explorer';
import { startSquad } from '../steps';
import { onTheSite } from './on-the-site';
import type { SitePhone } from './site-phone';
import { nextBuild } from './static-host';

async function wound(phone: SitePhone, commando: string) {
  await phone.tap(phone.radio(commando), phone.button(/^Wound$/));
  await phone.justSaw('Saved', `${commando} was wounded`);
}

const scriptOf = (phone: SitePhone) => phone.page.locator('script[type=module]').getAttribute('src');

async function clearHttpCache({ page }: SitePhone) {
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

onTheSite('the site as an app', (site) => {
  test('it can be installed, and with no network it opens on the game in play and shows any screen', async () => {
    const ana = await site.phoneOn(site.profile(), { light: false });
    await startSquad(ana);
    const devTools = await ana.page.context().newCDPSession(ana.page);
    expect(await devTools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
    expect((await devTools.send('Page.getAppManifest')).manifest).toMatchObject({ startUrl: site.host.url });
    await ana.opensTerrain();
    await ana.hasApp();

    await clearHttpCache(ana);
    site.host.unreachable = /./;
    const app = await site.anotherTab(ana);
    await ana.page.close();
    app.expectsOutage = true;
    await app.page.goto('./');
    await wound(app, 'Sniper');
    await app.tap(app.link('Timeline'));
    await app.sees(app.page.getByRole('article'), 'Sniper was wounded');
    await app.page.getByLabel('Language').selectOption('fr');
    await app.sees(app.page.getByRole('article'), 'blessure');
    expect(await app.page.locator('body').innerText()).not.toMatch(/serveur|hors ligne/i);
  });

  test('an update in mid-game is offered only once it has all come, and loses nothing in either tab', async () => {
    const ana = await site.phone({ isApp: true });
    await startSquad(ana);
    const id = await ana.opensTerrain();
    await ana.hasApp();
    await wound(ana, 'Sniper');

    // The network brings the new first page, and not the new engine.
    site.host.files = nextBuild(site.host.files);
    site.host.unreachable = /engine/;
    await clearHttpCache(ana);
    const old = await site.anotherTab(ana);
    old.expectsOutage = true;
    await Promise.all([old.page.waitForEvent('requestfailed'), old.page.goto('./')]);
    await wound(old, 'Medic');
    expect([await scriptOf(old), await old.text('Debrief was updated').count()]).toEqual([await scriptOf(ana), 0]);
    await ana.justSaw('Medic was wounded');

    site.host.unreachable = undefined;
    await ana.page.evaluate(() => dispatchEvent(new Event('online')));
    await ana.sees(ana.text('Debrief was updated'));
    await Promise.all([ana.page.waitForEvent('load'), ana.tap(ana.button('Reload'))]);
    await ana.justSaw('Saved', 'Medic was wounded');
    expect(await scriptOf(ana)).toContain('next-');
    await ana.page.evaluate(
      async (script) => {
        while (await caches.match(script)) await new Promise((done) => setTimeout(done, 50));
      },
      await scriptOf(old),
    );

    // The older tab plays on, but the screens that it has not opened are gone from the device and from the host.
    await wound(old, 'Sniper');
    await ana.justSaw('Sniper was wounded');
    await old.tap(old.link('Timeline'));
    await old.sees(old.text('What you had recorded is safe'));
    await old.tap(old.button('Reload'));
    await old.sees(old.page.getByRole('article'), 'Sniper was wounded');
    expect(old.complaints.splice(0).filter((it) => !/status of 404|dynamically imported/.test(it))).toEqual([]);
    expect(await old.log(id)).toEqual(['Sniper', 'Medic', 'Sniper'].map((name) => expect.stringContaining(name)));
  });

  test('two tabs that act at the same instant have each action saved once, and show the same', async () => {
    const ana = await site.phone();
    await startSquad(ana);
    const id = await ana.opensTerrain();
    const other = await site.anotherTab(ana);
    await other.page.goto(ana.page.url());
    await ana.tap(ana.radio('Sniper'));
    await other.settles();

    // The log is held, so that both have acted before either can write.
    await ana.page.evaluate(async () => {
      const db = await new Promise((done) => (indexedDB.open('debrief').onsuccess = (it) => done(it.target.result)));
      const events = db.transaction('events', 'readwrite').objectStore('events');
      const hold = () =>
        window.released || (events.count().onsuccess = () => events.getAll().addEventListener('success', hold));
      hold();
    });
    await ana.tap(ana.button(/^Wound$/));
    await other.tap(other.button('End turn'));
    await ana.page.evaluate('window.released = true');

    for (const tab of [ana, other]) await tab.justSaw('Saved', 'Sniper ended the turn');
    expect(await ana.log(id)).toEqual(['was wounded', 'ended the turn'].map((it) => expect.stringContaining(it)));
  });

  test('an engine that does not come says so, and comes at the next try; one that fails is replaced', async () => {
    const ana = await site.phone();
    ana.expectsOutage = true;
    site.host.unreachable = /wasm$/;
    await ana.page.goto('./');
    await ana.tap(ana.button('Start a squad'));
    await ana.sees(ana.page.getByRole('alert'), 'could not start on this device');
    site.host.unreachable = undefined;
    await ana.tap(ana.button('Start a squad'));
    await ana.sees(ana.section('In progress'));
    const id = await ana.opensTerrain();

    await ana.page
      .workers()
      .at(-1)!
      .evaluate(() => reportError(new Error('wasm: out of order')));
    await wound(ana, 'Sniper');
    await ana.asks(`mutation { playVSabotage(campaignId: "${id}", action: { wound: { commando: MEDIC } }) { id } }`);
    await ana.justSaw('Medic was wounded');
    expect(ana.complaints.splice(0).filter((it) => !/wasm|fetch|ArrayBuffer/i.test(it))).toEqual([]);
  });
});

onTheSite('the explorer on the site', (site) => {
  test('it queries and follows the squad on the device, and the app keeps none of its files', async () => {
    const ana = await site.phone({ isApp: true });
    await startSquad(ana);
    await ana.opensTerrain();
    await ana.hasApp();
    await ana.page.goto('./#/explorer');
    const explorer = explorerOn(ana);
    await explorer.runs("A game's actions and events", 'moments');
    await explorer.answers('"number": 1');
    await explorer.runs("A squad's events, from the first and then live", 'squadEvents');
    await explorer.answers('ADDED', 'PLAY');
    const kept = await ana.page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).map(({ url }) => url);
    });
    expect(kept.length).toBeGreaterThan(10);
    expect(kept.filter((url) => url.includes('graphiql'))).toEqual([]);
  });
});
