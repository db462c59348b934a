import { join, openEnvelope, startSquad } from '../steps';
import { atTheTable } from '../table';

const pagesOf = (pdf) => pdf.toString('latin1').match(/\/Type \/Page\b/g).length;

atTheTable('rules, what to play next, and paper', (table) => {
  test('the rules open without signing in, by link or by search, and weigh nothing on the first screen', async () => {
    const phone = await table.phone({ locale: 'fr-FR' });
    const { page } = phone;
    const loaded = [];
    page.on('request', (request) => loaded.push(request.url() + (request.postData() ?? '')));
    await page.goto('/');
    await phone.sees(phone.button('Créer une escouade'));
    expect(loaded.filter((each) => /rules-screen|query Rules/.test(each))).toEqual([]);

    await page.goto('/rules/vs.wounds');
    await phone.sees(phone.heading('Blessures et état critique'));
    await phone.sees(page.getByRole('article'), 'jeu de base', 'supposé', 'Il faut 3 blessures');

    await phone.tap(phone.link('Toutes les règles'));
    const search = page.getByLabel('Chercher dans les règles');
    await search.fill('inebranlable');
    await phone.sees(phone.text('Aucune règle ne contient ces mots'));
    await phone.tap(phone.button('Afficher quand même'));
    await phone.sees(page.getByRole('status'), '1 règle');
    await search.fill('<b>bantha');
    await phone.sees(phone.text('Aucune règle ne contient ces mots'));
    await search.fill('ma.tough.once');
    await phone.tap(phone.link('une fois par action'));
    await page.waitForURL('**/rules/ma.tough.once');
    await phone.tap(phone.button('Retour'));
    await phone.sees(page.getByRole('status'), '1 règle');

    await page.goto('/rules/vs.nothing');
    await phone.sees(phone.text('Ce lien ne mène à aucune règle'));
  }, 180_000);

  test('the next game is set up in 1 tap from the squad, and one for a chosen challenge in 3', async () => {
    const phone = await table.phone();
    const squad = await startSquad(phone);
    await openEnvelope(phone);
    const withinReach = (game) => phone.section(`${game}: within reach`);
    const setItUp = (place) => place.getByRole('button', { name: 'Set it up' });

    await phone.sees(withinReach('The Mandalorian'), 'Story mission 1', 'History Repeats · Novice');
    expect(await phone.tapsFor(() => phone.tap(setItUp(withinReach('The Mandalorian'))))).toBe(1);
    await phone.page.waitForURL('**/table');
    await phone.sees(phone.page.getByRole('main'), 'Story mission 1');

    await phone.goesTo(squad);
    const taps = await phone.tapsFor(async () => {
      await phone.tap(withinReach('V-Sabotage').getByRole('link', { name: 'See all' }));
      await phone.sees(phone.text('88 points are within reach'));
      await phone.sees(phone.link(/No grenade/));
      expect(await phone.link(/Goliath/).count()).toBe(0);
      await phone.tap(phone.link(/Elite escorts/));
      await phone.sees(phone.heading('Elite escorts'));
      await phone.tap(setItUp(phone.page));
    });
    expect(taps).toBe(3);
    await phone.sees(phone.section('On the table now'), /elite/);

    await phone.goesTo(`${squad}/v-sabotage/next/vs.challenge.goliath`);
    await phone.sees(phone.text('It takes Secret Weapons'));
  }, 180_000);

  test('a paper sheet is copied with a tap a tick, earns its medal, and a slip is unticked', async () => {
    const [phone, viewer] = [await table.phone(), await table.phone()];
    const squad = await startSquad(phone);
    await openEnvelope(phone);
    await join(phone, viewer, 'viewer', 'Odette');
    const copy = { name: 'Copy your paper sheet' };

    const taps = await phone.tapsFor(async () => {
      await phone.tap(phone.section('V-Sabotage: within reach').getByRole('link', copy));
      await phone.tap(...['TNT', 'No grenade', 'Alarm off'].map(phone.checkbox));
      await phone.sees(phone.button('Save 3 changes'), '7 points on paper');
      await phone.tap(phone.button('Save 3 changes'));
    });
    expect(taps).toBe(5);
    await phone.sees(phone.medal(/^King’s/), 'Earned', 'Endurance');

    await phone.tap(phone.link(/One TNT charge/));
    await phone.sees(phone.page.getByRole('article'), 'Paper sheet', 'Your word', 'Squad leader');

    await phone.tap(phone.link(/^Before Debrief/).first());
    await phone.sees(phone.heading('Your paper sheet'));
    await phone.sees(phone.text(/Ticked by Squad leader/));
    await phone.tap(phone.checkbox('TNT'), phone.button('Save 1 change'));
    await phone.sees(phone.medal(/^King’s/), '3 of 5 boxes');

    await phone.goesTo(`${squad}/mandalorian/paper`);
    await phone.tap(...['2C', '4D', 'Veteran'].map(phone.checkbox), phone.button('Save 3 changes'));
    await phone.sees(phone.link('Legendary Mercenary, 2C: ticked'));

    await viewer.page.goto(`${squad}/mandalorian/paper`);
    await viewer.sees(viewer.text('3 of 35 boxes ticked'));
    expect(await viewer.link(copy.name).count()).toBe(0);
  }, 180_000);

  test('the medals and the 42 challenges print on two pages and the 35 boxes on one, on A4 and Letter', async () => {
    const laptop = await table.phone({ width: 1280 });
    const squad = await startSquad(laptop);
    await openEnvelope(laptop);
    // The longest texts.
    await laptop.page.getByLabel('Language').selectOption('fr');
    for (const [game, last, pages, boxes] of [
      ['v-sabotage', 'Victoria Cross', 2, 0],
      ['mandalorian', 'L’histoire se répète', 1, 35],
    ]) {
      await laptop.goesTo(`${squad}/${game}/challenges`);
      await laptop.sees(laptop.page.getByRole('main'), last, /sur (103|35)/);
      await laptop.page.emulateMedia({ media: 'print' });
      expect(await laptop.page.locator('.challenge-sheet .choice-box:visible').count()).toBe(boxes);
      await laptop.page.emulateMedia({ media: null });
      for (const format of ['A4', 'Letter'])
        expect([game, format, pagesOf(await laptop.page.pdf({ format }))]).toEqual([game, format, pages]);
    }
  }, 180_000);
});
