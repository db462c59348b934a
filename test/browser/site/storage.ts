import { startSquad } from '../steps';
import { onTheSite } from './on-the-site';

onTheSite('the site’s storage', (site) => {
  test('a full device says so, shows nothing as saved, still backs up, and saves once there is room', async () => {
    const ana = await site.phone();
    const devTools = await ana.page.context().newCDPSession(ana.page);
    const { origin } = new URL(site.host.url);
    const allow = (quotaSize?: number) => devTools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize });
    // Chromium asks again how much room there is only when the room that it knew of is used up.
    await allow(1);
    await ana.page.goto('./');
    await ana.tap(ana.button('Start a squad'));
    await ana.sees(ana.text('This device is full'));
    await ana.sees(ana.text('this was not done'));
    expect(await ana.faults()).toEqual([]);

    await allow(2_000_000);
    const squad = await startSquad(ana);
    const id = await ana.opensTerrain();
    await allow(1);
    await ana.page.evaluate(async () => {
      const db = await new Promise(
        (done) => (indexedDB.open('debrief-credentials').onsuccess = (it) => done(it.target.result)),
      );
      const write = db.transaction('credentials', 'readwrite');
      write.objectStore('credentials').put(new Blob([new Uint8Array(3e6)]), 'too much');
      await new Promise((done) => (write.onabort = write.oncomplete = done));
    });
    await ana.tap(ana.radio('Sniper'), ana.button(/^Wound$/));
    await ana.sees(ana.text('This device is full'));
    await ana.justSaw('Pending');
    await ana.tap(ana.button('Review'));
    expect(await ana.dialog().innerText()).not.toMatch(/server/i);
    await ana.tap(ana.inDialog('Close'));
    expect(await ana.faults()).toEqual([]);
    expect(await ana.log(id)).toEqual([]);

    await ana.goesTo(squad);
    expect((await ana.downloads(/^Back up/)).content.length).toBeGreaterThan(500);
    await allow();
    await ana.text('This device is full').waitFor({ state: 'hidden' });
    expect(await ana.log(id)).toEqual([expect.stringContaining('Sniper was wounded')]);
  });

  test('a browser that refuses all storage says so before the first tap', async () => {
    const blocked = { profile: { default_content_setting_values: { cookies: 2 } } };
    const ana = await site.phoneOn(site.profile(blocked), { light: false });
    await ana.page.goto('./');
    await ana.sees(ana.text('does not let Debrief store anything'));
    await ana.tap(ana.button('Start a squad'));
    await ana.sees(ana.text('this was not done'));
    expect(await ana.faults()).toEqual([]);
  });

  test('a private window warns, and an iPhone tells of the home screen before the first game', async () => {
    const [ana, ben] = [await site.phone({ isPrivate: true }), await site.phone()];
    // A private window of Chromium stores in memory, and so takes no longer over a write that must reach the disk.
    await ana.page.addInitScript(() => {
      const { transaction } = IDBDatabase.prototype;
      let now = 0;
      performance.now = () => now;
      IDBDatabase.prototype.transaction = function (...args) {
        now += 10;
        return transaction.apply(this, args);
      };
    });
    await ana.page.goto('./');
    await ana.sees(ana.text('This looks like a private window'));
    expect(await ana.faults()).toEqual([]);

    site.host.unreachable = /engine/;
    ben.expectsOutage = true;
    await ben.page.addInitScript('navigator.standalone = location.hash === "#/?installed"');
    await ben.page.goto('./');
    await ben.sees(ben.text('Before your first game'), 'Add to Home Screen', 'Safari erases');
    expect(await ben.faults()).toEqual([]);
    await ben.page.evaluate('location.hash = "#/?installed"');
    await ben.page.reload();
    expect(await ben.reads()).not.toContain('home screen');
  });

  test('the browser is asked to keep a squad; a lost credential comes back, and an erased log is restored', async () => {
    const ana = await site.phone();
    await ana.page.addInitScript(() => {
      navigator.storage.persist = async () => {
        sessionStorage.asked = true;
        return 'grant' in sessionStorage;
      };
    });
    await ana.page.goto('./');
    await ana.settles();
    expect(await ana.page.evaluate('sessionStorage.asked')).toBeUndefined();
    await ana.tap(ana.button('Start a squad'));
    await ana.sees(ana.text('has not promised to keep your games'));
    const squad = ana.page.url();
    await ana.opensTerrain();

    await ana.page.evaluate('localStorage.removeItem("debrief.passes"); sessionStorage.grant = true');
    await ana.page.reload();
    await ana.isTold('Who plays next?');
    await ana.goesTo(squad);
    await ana.sees(ana.text('has agreed to keep your games'));
    expect(await ana.faults()).toEqual([]);

    const backup = await ana.downloads(/^Back up/);
    const devTools = await ana.page.context().newCDPSession(ana.page);
    await devTools.send('Storage.clearDataForOrigin', {
      origin: new URL(site.host.url).origin,
      storageTypes: 'indexeddb',
    });
    await ana.page.reload();
    await ana.sees(ana.page.getByRole('main'), 'This squad is not on this device', 'restore it');
    await ana.tap(ana.link('Back to the start'), ana.text('Restore a backup'));
    await ana.chooses('Choose the squad’s file', backup.content);
    await ana.sees(ana.section('In progress'), 'Greatsword');
  });
});
