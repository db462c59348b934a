import { played, wound } from '../../e2e/live-terrain';
import { newSquad, win } from '../../e2e/squad';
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
  });

  test('the next game is set up in 1 tap from the squad, and one for a chosen challenge in 3', async () => {
    const phone = await table.phone();
    const squad = await startSquad(phone);
    await openEnvelope(phone);
    const withinReach = (game) => phone.section(`${game}: within reach`);
    const setItUp = (place) => place.getByRole('button', { name: 'Set it up' });

    await phone.sees(withinReach('The Mandalorian'), 'Story mission 1', 'History Repeats · Novice');
    expect(await phone.tapsFor(() => phone.tap(setItUp(withinReach('The Mandalorian'))))).toBe(1);
    await phone.page.waitForURL('**/table');
    // The squad's screen names the mission too, and stays up until the table's code has come.
    await phone.section('In progress').waitFor({ state: 'detached' });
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
  });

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
  });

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
  });
});

atTheTable('how near the squad came', (table) => {
  const [begin, nextTurn] = [{ beginKeyMoments: true }, { nextTurn: true }];

  async function signedIn(device = {}) {
    const squad = await newSquad(table.server());
    const phone = await table.phone({ ...device, credential: { squadId: squad.squadId, token: squad.owner.token } });
    return { squad, phone };
  }

  test('the challenge that came closest is 1 tap from the squad, and leads to its game and report', async () => {
    const { squad, phone } = await signedIn();
    // The rulebook asks 8 enemies of one TNT charge, and 8 of one MG42 nest.
    const [charges, nest] = [[3, 6, 4], 5];
    const games = [];
    for (const kills of charges) {
      const blast = { blast: { cause: 'TNT', kills } };
      games.push(await played(squad, [begin, nextTurn, wound('MEDIC'), nextTurn, blast, win([], { complete: true })]));
    }
    await played(squad, [begin, { shoot: { commando: 'SNIPER', weapon: 'MG42_NEST', kills: nest } }, win()]);
    const most = Math.max(...charges);
    const { id } = games[charges.indexOf(most)];

    await phone.page.goto(`/squads/${squad.squadId}`);
    const closest = phone.section('Came closest').getByRole('link');
    const taps = await phone.tapsFor(async () => {
      await phone.tap(phone.link(/^Challenges$/));
      await phone.sees(closest.nth(0), 'TNT', `${most} of 8`);
      await phone.sees(closest.nth(1), 'MG42', `${nest} of 8`);
    });
    expect(taps).toBe(1);
    await phone.sees(phone.link('Best so far: 3 of 4 conditions'), 'Medic was wounded');
    await phone.tap(phone.link(`Best so far: ${most} of 8`));
    await phone.page.waitForURL(`**/campaigns/${id}/timeline/6`);
    await phone.sees(phone.page.getByRole('article'), `${most} enemies`);

    await phone.goesTo(`/campaigns/${id}/terrains/1`);
    const course = phone.section('How it went');
    await phone.sees(course, '3 turns');
    const strip = course.getByRole('list', { name: 'The turns' }).getByRole('listitem');
    expect(await strip.evaluateAll((turns) => turns.map((turn) => turn.querySelectorAll('svg').length))).toEqual([
      0, 1, 2,
    ]);
    await phone.sees(course.getByRole('link', { name: 'Turn 2' }), 'Medic was wounded');
    await phone.sees(phone.section('Nearly earned'), 'TNT', `${most} of 8`, 'Medic was wounded');
  });

  test('a window of 1280 by 800 shows at least 20 entries of the timeline', async () => {
    const { squad, phone: laptop } = await signedIn({ width: 1280, height: 800, laptop: true });
    const { id } = await played(squad, [begin, ...Array(34).fill(nextTurn)]);
    await laptop.page.goto(`/campaigns/${id}/timeline`);
    await laptop.sees(laptop.page.locator('.moment-list [aria-current=step]'));
    await laptop.settles();
    const inSight = await laptop.page.locator('.moment-list a').evaluateAll(
      (links) =>
        links.filter((link) => {
          const { x, y, width, height } = link.getBoundingClientRect();
          return link.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }).length,
    );
    expect(inSight).toBeGreaterThanOrEqual(20);
  });
});
