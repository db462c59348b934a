import { commandoPhase, mission, terrain } from '../games';
import { operationOf } from '../operation-of';
import type { Phone } from '../phone';
import { atTheTable } from '../table';

const four = { operations: ['silence'], commandos: ['SNIPER', 'SAPPER', 'MEDIC', 'SCOUT'] };

async function coveredCards(phone: Phone) {
  await phone.reads();
  const { y: top } = (await phone.page.locator('.console').boundingBox())!;
  const boxes = await Promise.all((await phone.page.locator('.trooper').all()).map((card) => card.boundingBox()));
  expect(boxes).toHaveLength(4);
  return boxes.filter((box) => box!.y + box!.height > top).length;
}

atTheTable('the table', (table) => {
  test('one screen says whose turn, what to do, what happened and what it cost, and a refusal opens its rule', async () => {
    const ana = await (await terrain(table)).open();
    expect(await ana.button('End the commando phase').count()).toBe(0);

    let answer = () => {};
    const held = new Promise<void>((resolve) => (answer = resolve));
    await ana.page.route('**/graphql', async (route) => {
      if (operationOf(route.request()) === 'PlayVSabotage') await held;
      await route.continue();
    });
    await ana.tap(ana.button(/^Wound/));
    await ana.justSaw('Pending', 'Sniper · Wound');
    await ana.sees(ana.button(/^Undo/).and(ana.page.locator('[data-dimmed=true]')));
    answer();
    await ana.justSaw('Saved', 'Sniper was wounded', 'Out of reach: Sniper unhurt');
    await ana.sees(ana.section('Challenges in play'), /\d+ alive/);

    await ana.tap(ana.button(/^Close combat/));
    await ana.isTold('Sniper plays: 1 AP left');
    await ana.tap(ana.radio('Medic'), ana.button(/^Close combat/));
    await ana.sees(ana.dialog(), 'It is not Medic’s turn');
    await ana.tap(ana.button('See the rule'));
    await ana.sees(ana.dialog(), 'Action points');
    await ana.tap(
      ana.inDialog('Close'),
      ana.inDialog('Cancel'),
      ana.button(/^More/),
      ana.inDialog('End the commando phase'),
    );
    await ana.isTold(/Reinforcements/i);
  });

  test('undo says what it takes back, a correction is one tap away, and no slip deletes a campaign', async () => {
    const game = await terrain(table, [...commandoPhase, { wound: { commando: 'MEDIC' } }]);
    const ana = await game.open();
    await ana.sees(ana.button(/^Undo/), 'Medic was wounded');
    const { y } = (await ana.button(/^Correct$/).boundingBox())!;
    expect(y).toBeLessThan(844);
    await ana.tap(ana.button(/^Correct$/));
    await ana.sees(ana.dialog(), 'Correct the log');

    await ana.tap(ana.inDialog('Cancel'), ana.button(/^More/), ana.inDialog('End the terrain'));
    await ana.sees(ana.dialog(), 'Lost');
    await ana.tap(ana.inDialog('Close'), ana.page.locator('.back'));
    expect(await ana.reads()).not.toMatch(/delete/i);
    await ana.tap(ana.button('Archive'), ana.button('Restore'), ana.link(/^Table$/));
    await ana.sees(ana.trooper('Medic'), '1 wound');
    expect(await game.log()).toEqual([]);
  });

  test('Back closes an open sheet, and only then leaves the table', async () => {
    const ana = await (await terrain(table)).open({}, '');
    await ana.tap(ana.link(/^Table$/), ana.button(/^More/));
    await ana.sees(ana.dialog());
    await ana.page.evaluate('history.back()');
    await ana.dialog().waitFor({ state: 'detached' });
    await ana.page.waitForURL(/\/table$/);
    await ana.isTold('Who plays next?');
    await ana.page.goBack();
    await ana.sees(ana.section('Route'));
  });

  test('a fork says that it does not count, and offers no undo beyond its start', async () => {
    const game = await terrain(table);
    const ana = await game.open();
    await ana.sees(ana.button(/^Undo/));
    expect(await ana.text('does not count').count()).toBe(0);
    const { id } = await game.owner.call('fork', { campaignId: game.id }, 'id');
    await ana.page.goto(`/campaigns/${id}/table`);
    await ana.sees(ana.text('What-if: does not count'));
    expect(await ana.button(/^Undo/).count()).toBe(0);
    await ana.tap(ana.page.locator('.back'));
    await ana.sees(ana.section('Team'));
    expect(await ana.section('On the table now').count()).toBe(0);
  });

  test('opening the app comes back to the game in play, until it is over', async () => {
    const game = await terrain(table);
    const ana = await game.open();
    await ana.page.goto('/');
    await ana.isTold('Who plays next?');

    await ana.tap(ana.page.locator('.back'), ana.link(/^Debrief$/));
    await ana.sees(ana.section('On this device'));
    await ana.page.reload();
    await ana.sees(ana.section('On this device'));

    await game.owner.call('archiveCampaign', { campaignId: game.id, archived: true });
    await ana.page.goto('about:blank');
    await ana.page.goto('/');
    await ana.sees(ana.section('On this device'));
  });

  test('the console covers no card, with parallel terrains or on a small phone', async () => {
    const twins = { operation: { id: 'silence', stages: [['The old harbour', 'The radio station'], [null]] } };
    const ana = await (await terrain(table, commandoPhase, four, [twins])).open();
    await ana.sees(ana.section('Situation'), 'The old harbour', 'The radio station');
    for (const [width, height] of [
      [390, 844],
      [390, 664],
      [320, 568],
    ]) {
      await ana.page.setViewportSize({ width, height });
      expect([width, height, await coveredCards(ana)]).toEqual([width, height, 0]);
    }
  });

  test('nor during reinforcements, which take the most explaining; no line is cut, nor hidden by a notch', async () => {
    const ana = await (await terrain(table, [...commandoPhase, { proceed: true }], four)).open({ height: 664 });
    await ana.isTold('Enemy reinforcements');
    expect(await coveredCards(ana)).toBe(0);
    expect(await ana.button('What to do now').count()).toBe(0);
    const linesShown = await ana
      .section('What just happened')
      .evaluate((text) => text.clientHeight / parseFloat(getComputedStyle(text).lineHeight));
    expect(linesShown).toBeCloseTo(2, 1);
    await ana.tap(ana.button('What just happened: read it all'));
    await ana.sees(ana.dialog(), 'at each of 3 entrances');
    await ana.tap(ana.inDialog('Close'));

    const [width, notch] = [812, 47];
    await ana.page.setViewportSize({ width, height: 375 });
    const device = await ana.page.context().newCDPSession(ana.page);
    await device.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: notch, right: notch } });
    await ana.reads();
    const underNotch = await ana.page.locator('main :is(a, button, h1, h2)').evaluateAll(
      (parts, [from, to]) =>
        parts
          .filter((part) => part.checkVisibility())
          .filter((part) => part.getBoundingClientRect().left < from || part.getBoundingClientRect().right > to)
          .map((part) => part.textContent),
      [notch, width - notch],
    );
    expect(underNotch).toEqual([]);
  });

  test('with no colour at all, the cards still tell every state', async () => {
    const ana = await (await terrain(table)).open();
    await ana.page.emulateMedia({ forcedColors: 'active' });
    await ana.tap(ana.button(/^Move/), ana.button(/^Small tile.*: 2/), ana.button(/^Seen/), ana.button(/^Wound/));
    await ana.sees(ana.trooper('Sniper'), 'Visible', '1 wound', '1 AP');
    await ana.sees(ana.section('Situation').getByText(/^Alarm$/));
    await ana.sees(ana.page.locator('[aria-current=step]'), 'Commandos');
    const border = (name: string) => ana.trooper(name).evaluate((card) => getComputedStyle(card).borderTopWidth);
    expect([await border('Sniper'), await border('Medic')]).toEqual(['3px', '1px']);
  });

  test('a laptop plays by keys alone, except while typing or once they are turned off', async () => {
    const game = await terrain(table);
    const ana = await game.open({ width: 1280, laptop: true });
    async function press(...keys: string[]) {
      for (const key of keys) {
        await ana.page.locator('.action-bar [aria-disabled=true]').first().waitFor({ state: 'detached' });
        await ana.page.keyboard.press(key);
      }
    }
    await press('ArrowRight', 'm', '1', '2');
    await ana.isTold('Stealth check for Medic', '2 dice');
    await press('1');
    await ana.justSaw('Medic passed');
    await press('w');
    await ana.justSaw('Medic was wounded');
    await press('z');
    await ana.justSaw('Saved', 'Medic passed');

    await press('k');
    await ana.page.getByLabel('Note').pressSequentially('zw');
    expect(await ana.page.getByLabel('Note').inputValue()).toBe('zw');
    await press('Escape');
    await ana.button('Display settings').first().press('Enter');
    await ana.checkbox('Keyboard shortcuts').press('Space');
    await press('Escape', 'w');

    await ana.button(/^Move/).press('Enter');
    await ana.button(/^Large tile.*: 0/).press('Enter');
    await ana.justSaw('Saved', 'large tile');
    expect(await ana.page.locator(':focus').innerText()).toBe('Move');
    expect(await game.log()).toEqual([/small tile/, /passed/, /large tile/].map(expect.stringMatching));
  });

  test('a television follows the game in large type, and shows no secret even to the seats’ holder', async () => {
    const secret = { mission: 'ADVANCED_1', digital: ['SKILLS', 'MOTIVATIONS'] };
    const game = await mission(table, [{ takeSeats: [1, 2] }, { beginLiveLog: true }], secret);
    const tv = await game.open({ width: 1920, height: 1080 });
    await tv.tap(tv.link('Big screen'));
    await tv.sees(tv.button('Full screen'));
    await game.play({ harm: { character: 'IG_11', amount: 2 } });
    await tv.sees(tv.trooper('IG-11'), 'Damage 2/6');
    await tv.isTold('The Mandalorian: play 2 cards');
    expect(await tv.page.content()).not.toMatch(/, strength \d|loyal|traitor/i);
    expect((await tv.heading('play 2 cards').boundingBox())!.height).toBeGreaterThan(70);
    expect(await tv.page.evaluate('document.documentElement.scrollHeight')).toBe(1080);
  });

  test('a player scans at the table, picks a seat, scans again and plays; one person’s two devices share it', async () => {
    const game = await mission(table, [], { digital: ['SKILLS'] });
    const [ana, ben] = [await game.open(), await table.phone()];
    await ana.sees(ana.text('Nobody holds these seats yet'));
    expect(await ana.button('Log every action').isDisabled()).toBe(true);
    await ana.tap(ana.button(/^Invite$/));
    await ana.sees(ana.page.getByRole('img', { name: 'QR code' }));
    const invitation = await ana.page.getByRole('textbox', { name: 'Link' }).inputValue();
    await ben.page.goto(invitation);
    await ben.page.getByLabel('Your name').fill('Ben');
    await ben.tap(ben.button('Join the squad'), ben.button('Sit here').first());
    await ana.sees(ana.trooper('Seat: The Mandalorian'), 'Ben');
    await ana.tap(
      ana.button('Close'),
      ana.button('Sit here'),
      ana.button('Log every action'),
      ana.button('Begin without checking'),
    );

    await ben.page.goto(invitation);
    await ben.tap(ben.button(/^The Mandalorian, strength/).first(), ben.inDialog('Move'));
    for (const phone of [ana, await game.open()]) {
      await phone.isTold('one more card');
      await phone.sees(phone.trooper('Seat: IG-11'), 'You', 'IG-11, strength');
      expect(await phone.page.content()).not.toContain('The Mandalorian, strength');
    }
  });

  test('an owner who lost the phone pastes what the command line prints', async () => {
    const { squadId } = await terrain(table, []);
    const ana = await table.phone();
    await ana.page.goto('/');
    await ana.tap(ana.text('lost your phone'));
    await ana.sees(ana.text('debrief owner-link'));
    await ana.page.getByLabel('Link or code').fill('my squad');
    await ana.tap(ana.button(/^Open$/));
    await ana.sees(ana.page.getByRole('alert'), 'no link or code');

    await ana.page.getByLabel('Link or code').fill('abcd 1234');
    await ana.tap(ana.button(/^Open$/));
    await ana.sees(ana.page.getByRole('alert'), 'Check each character');
    expect(await ana.page.getByLabel('Your name').count()).toBe(0);

    await ana.page.getByLabel('Link or code').fill('abcd 1234 efgh');
    await ana.tap(ana.button(/^Open$/), ana.button('Sign in here'));
    await ana.sees(ana.page.getByRole('alert'), 'Check each character');
    expect(await ana.page.getByLabel('Link or code').inputValue()).toBe('ABCD-1234-EFGH');

    await ana.page.getByLabel('Link or code').fill((await table.server().run('owner-link', '--squad', squadId)).stdout);
    await ana.tap(ana.button(/^Open$/), ana.button('Sign in here'));
    await ana.sees(ana.section('Members'), 'Owner · you');
  });

  test.each([
    ['en-US', /Until [A-Z][a-z]+ \d+, \d{4}.*[AP]M/],
    ['en-GB', /Until \d+ [A-Z][a-z]+ \d{4}/],
  ])('dates are written as in %s', async (locale, date) => {
    const game = await terrain(table, []);
    await game.invite('PLAYER');
    const ana = await table.phone({ locale, credential: { squadId: game.squadId, token: game.owner.token } });
    await ana.page.goto(`/squads/${game.squadId}`);
    await ana.settles();
    await ana.tap(ana.text('Open invitations'));
    await ana.sees(ana.text(date));
  });

  test('a chosen theme outlasts a reload, and nothing moves for those who ask for less motion', async () => {
    const ana = await (await terrain(table)).open();
    const paper = () => ana.page.evaluate('getComputedStyle(document.body).backgroundColor');
    const light = await paper();
    await ana.tap(ana.button('Display settings'), ana.radio('Dark'));
    expect(await ana.page.evaluate('document.getAnimations().length')).toBe(0);
    await ana.page.reload();
    await ana.isTold('Who plays next?');
    expect([light, await paper()]).toEqual(['rgb(239, 233, 218)', 'rgb(18, 21, 15)']);

    await ana.page.emulateMedia({ colorScheme: 'dark' });
    await ana.tap(ana.button('Display settings'), ana.radio('Light'));
    expect(await paper()).toBe(light);
    expect(await ana.dialog().evaluate((sheet) => getComputedStyle(sheet).backgroundColor)).toBe(light);
    await ana.tap(ana.radio('Español'));
    await ana.sees(ana.text('¿Quién juega ahora?'));
  });
});
