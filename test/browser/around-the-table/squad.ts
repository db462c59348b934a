import { join, linkFrom, openDemo, setUp, startSquad } from '../steps';
import { atTheTable } from '../table';

atTheTable('a squad on its phones', (table) => {
  test('a viewer follows the game with nothing to change it, until revoked', async () => {
    const ana = await table.phone();
    const vic = await table.phone();
    const squad = await startSquad(ana);
    await join(ana, vic, 'viewer', 'Vic');
    await setUp(ana, ['Greatsword']);

    await vic.sees(vic.section('In progress'), 'Greatsword');
    expect(await vic.page.getByRole('main').getByRole('button').allInnerTexts()).toEqual([
      'Show anyway',
      'Add another device of mine',
    ]);
    expect(
      await vic.page
        .getByRole('checkbox')
        .or(vic.link(/Set up a game|^Enter the result/))
        .count(),
    ).toBe(0);
    await vic.tap(vic.link(/Greatsword/));
    await vic.sees(vic.section('Route'));
    expect(
      await vic.page
        .getByRole('main')
        .getByRole('button')
        .or(vic.link(/^Enter the result/))
        .count(),
    ).toBe(0);

    await ana.goesTo(squad);
    await ana.tap(
      ana.link(/^Vic/),
      ana.button('Remove from the squad'),
      ana.page.getByRole('dialog').getByRole('button', { name: 'Remove' }),
    );
    await vic.sees(vic.heading('Your access has ended'));
    await vic.tap(vic.link(/Remove .* from this device/));
    await vic.sees(vic.button('Start a squad'));
    expect(await vic.section('On this device').count()).toBe(0);
  });

  test('a second device needs no name, and finds a campaign among several squads', async () => {
    const ana = await table.phone();
    const tablet = await table.phone();
    await startSquad(ana, 'First');
    await tablet.page.goto(await linkFrom(ana, 'Add another device'));
    await tablet.tap(tablet.button('Sign in here'));
    await tablet.sees(tablet.section('Members'), 'Owner · you');
    await startSquad(tablet, 'Second');

    await tablet.page.goto(await setUp(ana, ['Greatsword']));
    await tablet.sees(tablet.heading('Greatsword'));
    await tablet.sees(tablet.link('First'));
  });

  test('an owner who opens their own invitation stays the owner', async () => {
    const ana = await table.phone();
    await startSquad(ana);
    await ana.page.goto(await linkFrom(ana, 'Invite a viewer'));
    await ana.sees(ana.section('Members'), 'Owner · you');
    expect(await ana.section('Members').getByRole('listitem').count()).toBe(1);
  });

  test('on loopback, an invitation says what phones need', async () => {
    const ana = await table.phone();
    await ana.page.goto(table.loopbackUrl());
    await ana.tap(ana.button('Start a squad'), ana.button('Invite a player'));
    await ana.sees(ana.page.getByRole('dialog'), '--lan');
  });

  test('a phone that loses the network says so, then catches up unasked', async () => {
    const ana = await table.phone();
    const ben = await table.phone();
    await startSquad(ana);
    await join(ana, ben, 'player', 'Ben');
    await ben.reads();

    ben.expectsOutage = true;
    await ben.page.context().setOffline(true);
    await ben.sees(ben.text('Offline'));
    await ana.tap(ana.button('Rename the squad'));
    await ana.page.getByLabel('Squad name').fill('Foxes');
    await ana.tap(ana.button('Save'));
    await ana.sees(ana.heading('Foxes'));

    await ben.page.context().setOffline(false);
    await ben.sees(ben.heading('Foxes'));
    await ben.backOnline();
  });

  test('the same game is set up again in three taps, and can be archived', async () => {
    const ana = await table.phone();
    await startSquad(ana);
    await setUp(ana, ['Greatsword'], ['Officer', 'Scout']);
    await ana.tap(ana.button('Archive'));
    await ana.sees(ana.button('Restore'));
    await ana.tap(ana.link('Night Owls'));
    await ana.sees(ana.text('Archived (1)'));

    await ana.tap(ana.link('Set up a game'), ana.button('Same as last time'), ana.button('Start the game'));
    await ana.sees(ana.section('Team'), 'Officer', 'Scout');
  });

  test('names show as typed, and break no layout', async () => {
    const name = `<img src=x> {a} "نسور" 🦉${'W'.repeat(30)}`;
    const ana = await table.phone({ width: 320 });
    const ben = await table.phone({ width: 320 });
    await startSquad(ana, name);
    await join(ana, ben, 'player', name);

    expect(await ben.page.getByRole('heading', { level: 1 }).innerText()).toBe(name);
    await ana.tap(ana.section('Members').getByRole('link', { name }));
    await ana.sees(ana.button(`Sign a device in as ${name}`));
    expect(await ana.page.locator('img').count()).toBe(0);
    expect(await ana.scrollsSideways()).toBe(false);
  });

  test('the language follows the browser, then the switch, for the server’s words too', async () => {
    const ana = await table.phone({ locale: 'fr-FR' });
    await ana.page.goto('/');
    await ana.sees(ana.button('Créer une escouade'));
    await ana.page.getByLabel('Langue').selectOption('en');
    await startSquad(ana);
    await setUp(ana, ['Snowflake', 'Silence']);

    await ana.page.getByLabel('Language').selectOption('es');
    await ana.sees(ana.heading('Snowflake y Silence'));
    await ana.page.reload();
    await ana.sees(ana.link('Cronología'));
    expect(await ana.page.getAttribute('html', 'lang')).toBe('es');
  });

  test('the demo opens in one tap, says that it is an example, and fits 320 px', async () => {
    const ana = await table.phone({ width: 320 });
    expect(await ana.tapsFor(() => openDemo(ana))).toBe(1);
    await ana.sees(ana.page.getByRole('banner'), 'Example');

    const folder = ana.section('In progress').getByRole('link').first();
    const back = ana.page.getByRole('main').getByRole('link').first();
    const tour = [ana.link(/^Box$/), ana.link(/^Challenges$/), ana.link(/earned/).first(), ana.link(/^Squad$/), folder];
    for (const next of [...tour, ana.link('Timeline'), back, ana.link(/^Table$/)]) {
      await ana.tap(next);
      expect(await ana.reads()).not.toMatch(/vs\.[a-z]|[A-Z]+_[A-Z]+|undefined|null/);
      expect(await ana.scrollsSideways()).toBe(false);
    }
  });
});
