import type { Locator } from 'playwright-core';
import { mission } from '../games';
import type { Phone } from '../phone';
import { join, openEnvelope, startSquad } from '../steps';
import { atTheTable } from '../table';

const seat = (phone: Phone, name: string) => phone.trooper(`Seat: ${name}`);
const choice = (phone: Phone, legend: string, name: string) =>
  phone.page.getByRole('group', { name: legend }).getByRole('radio', { name, exact: true });

/** From the squad's screen to the Table. */
async function setUpMission(phone: Phone, name: string, players: number, ...digital: string[]) {
  await phone.tap(phone.link('Set up a mission'), phone.radio(name), choice(phone, 'Players', String(players)));
  await phone.tap(...digital.map(phone.checkbox), phone.button('Start the mission'));
  await phone.sees(phone.section('On the table now'));
  return phone.page.url();
}

async function sit(phone: Phone, name: string) {
  await phone.tap(seat(phone, name).getByRole('button', { name: 'Sit here' }));
  await phone.sees(seat(phone, name), 'You');
}

async function beginLive(phone: Phone) {
  await phone.tap(phone.button('Log every action'), phone.button('Confirm'));
  await phone.isTold('play 2 cards');
}

/** Two weak cards, so that no slot fills up. */
async function playQuietTurn(phone: Phone) {
  const card = await phone.tapsFor(() => phone.tap(phone.button(/^Move$/), phone.inDialog(/^Skill card.*: 1/)));
  await phone.tap(phone.button(/^Plan$/), phone.inDialog(/^Skill card.*: 1/), phone.button('Keep none'));
  const end = await phone.tapsFor(() => phone.tap(phone.button('End the turn')));
  return card + end;
}

async function secretsInPage(phone: Phone) {
  return (await phone.page.content()).match(/loyal|traitor/gi) ?? [];
}

async function heldMotivation(phone: Phone, place = phone.section('Seats')) {
  await place.getByRole('button', { name: 'hold to see' }).hover();
  await phone.page.mouse.down();
  const seen = await place.getByRole('status').innerText();
  await phone.page.mouse.up();
  return seen;
}

/** Every Motivation that the server sends to this device, whether the page shows it or not. */
function overhear(phone: Phone) {
  const heard = new Set<string>();
  const hear = (text: string) =>
    [...text.matchAll(/"(?:motivation|shownMotivation)":"(\w+)"/g)].forEach(([, card]) => heard.add(card!));
  phone.page.on('response', (response) => {
    if (response.url().endsWith('/graphql')) void response.text().then(hear, () => undefined);
  });
  phone.page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => hear(String(payload))));
  return heard;
}

atTheTable('The Mandalorian', (table) => {
  test('four players pass one phone through a traitor mission in 12 taps, and one each to see a card', async () => {
    const ana = await table.phone();
    await startSquad(ana);
    await openEnvelope(ana);
    const names = ['The Mandalorian', 'IG-11', 'Paz Vizsla', 'Migs Mayfeld'];
    const cards: string[] = [];

    const taps = await ana.tapsFor(async () => {
      await setUpMission(ana, 'Advanced mission 1', 4);
      await ana.tap(ana.button('Deal the Motivation cards'));
      await ana.isTold('Each player looks at their own');
      for (const name of names) cards.push(await heldMotivation(ana, seat(ana, name)));
      expect(await secretsInPage(ana)).toEqual([]);
      await ana.tap(ana.button('End the mission'), ana.radio('Mission failed'), ana.button('Save the result'));
      for (const name of names) await ana.tap(ana.button(`Show everyone the card of ${name}`));
    });
    expect(taps).toBeLessThanOrEqual(12);
    expect(cards.toSorted().join()).toMatch(/^Loyal,Loyal,Loyal,(Loyal|Traitor)$/);
    for (const [place, card] of cards.entries())
      await ana.sees(seat(ana, names[place]!), card, card === 'Traitor' ? 'Won' : 'Lost');
    await ana.sees(ana.section(/^Challenges$/), /Trust no one/i, 'Proven');
  });

  test('the companion screen gives a rule in one tap, and asks about the Mudhorn only while its box is open', async () => {
    const game = await mission(table, [], { mission: 'MERCENARY_B', board: 1 });
    const ana = await game.open();
    await ana.tap(ana.button('Tough'));
    await ana.sees(ana.dialog(), 'bottom of the planning deck', 'flamethrower');
    await ana.tap(ana.button('Close'), ana.button('The Mudhorn left the board'));
    await ana.sees(ana.button('The Mudhorn came back'));
    await ana.tap(ana.button('End the mission'));
    await ana.sees(ana.dialog(), 'You noted: “The Mudhorn is off the board”');
    await ana.tap(ana.button('Save the result'));
    await ana.sees(ana.section(/^Challenges$/).getByRole('link', { name: 'Earn the Signet' }), 'Proven');

    await ana.tap(ana.link('Next mission'), ana.radio('Mercenary mission B'), choice(ana, 'Board', '2'));
    await ana.tap(ana.button('Start the mission'));
    await ana.sees(ana.section('Challenges in play'), 'Legendary');
    expect(await ana.reads()).not.toContain('Mudhorn');
  });

  test('last Tuesday’s mission gets its date and players, and the next form starts from them', async () => {
    const game = await mission(table, [], { outcome: { result: 'WON' } });
    const ana = await game.open({}, '/missions/1');
    const [details, add] = [ana.section('When and who'), ana.button('Add players')];
    await ana.tap(add);
    for (const [label, wrong, right] of [
      ['Played on', '0024-03-05', '2024-03-05'],
      ['Minutes', '1h15', '75'],
      ['Minutes', '1.25', '75'],
    ]) {
      await ana.page.getByLabel(label).fill(wrong);
      expect(await ana.dialog().locator('input:invalid').inputValue()).toBe(wrong);
      await ana.page.getByLabel(label).fill(right);
    }
    await ana.page.getByLabel('Who played The Mandalorian?').fill('<b>Ana</b>');
    await ana.page.getByLabel('Anyone else?').fill('Cy');
    await ana.page.getByLabel('A note').fill('Close!');
    await ana.tap(ana.inDialog('Save'));
    await ana.sees(details, '5 March 2024', '75 min', '<b>Ana</b> as The Mandalorian', 'Cy', 'Close!');

    await ana.tap(ana.link('Next mission'), ana.radio('Story mission 2'));
    await ana.tap(ana.button('Already played'), ana.button('Save the result'), add, ana.inDialog('Save'));
    await ana.sees(details, '5 March 2024', '<b>Ana</b> as The Mandalorian', 'Cy as IG-11');
    expect(await details.innerText()).not.toContain('Close!');
  });

  test('a live log that is chosen at the set-up begins by itself, and not again after an undo', async () => {
    const ana = await table.phone();
    await startSquad(ana);
    await ana.tap(ana.link('Set up a mission'), ana.radio('Story mission 1'), ana.button('Log every action'));
    await ana.tap(ana.button('Begin without checking'));
    await ana.isTold('play 2 cards');
    await ana.tap(ana.button('Undo'));
    await ana.isTold('Play on the board');
    await ana.settles();
    expect(await ana.page.getByRole('dialog').count()).toBe(0);
  });

  test('three phones play an advanced mission to a traitor’s win, and none holds another’s secret', async () => {
    const [ana, ben, cy] = [await table.phone(), await table.phone(), await table.phone()];
    const players = [
      { phone: ana, name: 'The Mandalorian', card: 'Loyal', heard: overhear(ana) },
      { phone: ben, name: 'IG-11', card: 'Traitor', heard: overhear(ben) },
      { phone: cy, name: 'Paz Vizsla', card: 'Loyal', heard: overhear(cy) },
    ];
    const squad = await startSquad(ana);
    await openEnvelope(ana);
    await join(ana, ben, 'player', 'Ben');
    await join(ana, cy, 'player', 'Cy');
    const address = await setUpMission(ana, 'Advanced mission 1', 3);

    for (const { phone, name, card } of players) {
      await phone.goesTo(address);
      await sit(phone, name);
      await phone.tap(phone.button(`Enter the Motivation of ${name}`), phone.inDialog(card));
      expect(await heldMotivation(phone)).toBe(card);
    }
    await ana.sees(ana.button('Undo'), 'Paz Vizsla');
    await beginLive(ana);
    expect(await playQuietTurn(ana)).toBeLessThanOrEqual(3);
    await ben.isTold('IG-11: play 2 cards');

    for (const { phone, card, heard } of players) {
      expect(await secretsInPage(phone)).toEqual([]);
      expect(await phone.button('Hold to see').count()).toBe(1);
      expect([...heard]).toEqual([card.toUpperCase()]);
    }
    await ana.tap(ana.link('Timeline'));
    await ana.sees(ana.section('As things stood'), 'IG-11', 'Ben', 'Move');
    expect(await secretsInPage(ana)).toEqual([]);
    await ana.page.goBack();

    await ben.tap(ben.button('Actions: Paz Vizsla'), ben.inDialog('Higher numbers'), ben.inDialog(/: 6$/));
    await cy.tap(cy.button('Show everyone the card of Paz Vizsla'));
    await ana.sees(seat(ana, 'Paz Vizsla'), 'Loyal', 'Lost');
    await ana.sees(ana.section(/^Challenges$/), /Trust no one/i, 'Proven');
    expect(await secretsInPage(ana)).not.toContain('Traitor');

    const report = ana.page.url();
    await ana.tap(ana.link('Next mission'), ana.radio('Story mission 2'), ana.button('Start the mission'));
    await ben.sees(ben.link('Go to the mission in play'));
    expect(await ben.button(/Undo|End the mission/).count()).toBe(0);
    await ben.tap(ben.button('Show everyone the card of IG-11'));
    await ana.goesTo(report);
    await ana.sees(seat(ana, 'IG-11'), 'Traitor', 'Won');

    await ana.goesTo(squad);
    await ana.tap(ana.link(/^Ben/), ana.button('Remove from the squad'));
    await ana.sees(ana.dialog(), 'They hold a seat in Story mission 2', 'IG-11');
  });

  test('the Warlord takes a turn with an enemy entered at the table', async () => {
    const ana = await (await mission(table, [], { mission: 'ADVANCED_4' })).open();
    await beginLive(ana);
    await ana.tap(ana.button('Reveal an enemy'));
    await ana.page.getByRole('textbox', { name: 'Name' }).fill('Trooper');
    await ana.tap(ana.checkbox('Blaster'), ana.button('Save'));
    await ana.sees(ana.trooper('Trooper (1)'), 'Damage 0/2', 'Blaster');
    await playQuietTurn(ana);

    await ana.isTold('The Warlord’s turn');
    await ana.tap(ana.button('Mobilize'));
    await ana.justSaw('Warlord', 'Trooper');
    await ana.tap(ana.button('Order an attack'), ana.button('The Mandalorian is the nearest'));
    await ana.sees(ana.trooper('The Mandalorian'), 'Damage 1/6');
    await ana.tap(ana.button(/^End the turn/));
    await ana.isTold('The Mandalorian: play 2 cards');
  });

  test('the table offers a token corrected in the box, and Self-Destruct still asks who is hit after a reload', async () => {
    const threat = { name: 'Trooper', classes: ['BLASTER'], health: 2 };
    const actions = [{ beginLiveLog: true }, { reveal: 'threat-1' }, { playCard: { slot: 'ATTACK', strength: 1 } }];
    const game = await mission(table, actions, { difficulty: 'STANDARD' }, [{ threat }]);
    const ana = await game.open();
    const entry = { threat: { ...threat, id: 'threat-1', health: 4 } };
    await game.owner.call('editMandalorianBox', { squadId: game.squadId, entry });
    await ana.sees(ana.section('Your box has changed'), 'the token of Trooper (1)');
    await ana.tap(ana.section('Your box has changed').getByRole('button'));
    await ana.sees(ana.trooper('Trooper (1)'), 'Damage 0/4');

    await ana.tap(ana.button('Actions: IG-11'), ana.inDialog('Self-Destruct'), ana.inDialog('Self-Destruct'));
    await ana.isTold('Self-Destruct: who is hit?');
    await ana.page.reload();
    await ana.tap(ana.button('Someone is hit'), ana.inDialog(/^Trooper.*: 2$/), ana.button('That is all'));
    await ana.tap(ana.button('1 damage to Trooper'));
    await ana.sees(ana.trooper('Trooper (1)'), 'Damage 3/4');
  });

  test('missions entered from the squad’s screen make one run, until a new campaign is chosen', async () => {
    const ana = await table.phone();
    const squad = await startSquad(ana);
    await openEnvelope(ana);
    async function record(number: number, ...choices: Locator[]) {
      await ana.goesTo(squad);
      await ana.tap(ana.link('Set up a mission'), ...choices, ana.radio(`Story mission ${number}`));
      await ana.tap(ana.button('Already played'), ana.button('Save the result'));
      await ana.sees(ana.section('Story runs'));
    }
    await record(1, ana.radio('Veteran'));
    for (const number of [2, 3, 4]) await record(number);
    await ana.sees(ana.section('Story runs'), 'Veteran: all 4 won in a row');
    await ana.sees(ana.section(/^Challenges$/), 'History Repeats', 'Proven');

    await record(1, ana.link('New campaign'));
    expect(ana.page.url()).toMatch(/missions\/1$/);
  });

  test('a mission with the same players is recorded in six taps, and ticks its boxes', async () => {
    const ana = await table.phone({ width: 320 });
    await startSquad(ana);
    await openEnvelope(ana);
    const record = [ana.button('Already played'), ana.button('Save the result')];
    await ana.tap(ana.link('Set up a mission'), ana.radio('Story mission 1'), ...record);
    await ana.sees(ana.section('Story runs'), 'Going');
    await ana.tap(ana.page.locator('.back'));
    await ana.sees(ana.section('Missions'), 'Won');

    const taps = await ana.tapsFor(async () => {
      await ana.tap(ana.link('Next mission'), ana.radio('Mercenary mission B'), choice(ana, 'Board', '3'));
      await ana.tap(ana.button('Already played'), ana.dialog().getByRole('checkbox'), ana.button('Save the result'));
    });
    await ana.sees(ana.section(/^Challenges$/), 'Proven', 'Your word');
    expect(taps).toBeLessThanOrEqual(6);

    await ana.tap(ana.link('The sheet'));
    await ana.sees(ana.text('2 of 35 boxes ticked'));
    expect(await ana.scrollsSideways()).toBe(false);
    await ana.tap(ana.link('3B: ticked'));
    await ana.sees(ana.section('Verdicts'), 'Mercenary mission B on board 3', 'Proven');
  });

  test('a shared tablet shows a hand only to the seat that asks, and a Motivation only while held', async () => {
    const tablet = await table.phone({ width: 820 });
    const { page } = tablet;
    await startSquad(tablet);
    await openEnvelope(tablet);
    await setUpMission(tablet, 'Advanced mission 1', 2, 'Skill cards', 'Motivation cards');
    await tablet.tap(tablet.button('Every free seat'));
    await tablet.sees(seat(tablet, 'IG-11'), 'On this device');
    await beginLive(tablet);
    await tablet.isTold('Each player looks at their own');
    const cards = tablet.button(/^The Mandalorian, strength/);
    expect(await page.content()).not.toMatch(/, strength \d|loyal|traitor/i);

    await tablet.tap(tablet.button('I am IG-11'));
    expect(await heldMotivation(tablet)).toMatch(/^(Loyal|Traitor)$/);
    expect(await secretsInPage(tablet)).toEqual([]);
    expect(await cards.count()).toBe(0);
    await tablet.button('Hold to see').focus();
    await page.keyboard.down('Space');
    expect(await secretsInPage(tablet)).toHaveLength(1);
    await page.keyboard.up('Space');
    expect(await secretsInPage(tablet)).toEqual([]);

    await tablet.tap(tablet.button('The Mandalorian: show my cards'), cards.first(), tablet.inDialog('Move'));
    await tablet.isTold('one more card');
    expect(await page.content()).not.toContain('IG-11, strength');
    await tablet.tap(cards.first(), tablet.inDialog('Intel'));
    for (let tokens = 1; tokens < 5; tokens++) {
      await tablet.tap(tablet.button('More'), tablet.inDialog('Disrupt a slot'), tablet.inDialog(/^Plan$/));
    }
    await tablet.tap(tablet.button('End the turn'));
    await tablet.isTold('Event on');
    expect(await tablet.section('Seats').innerText()).not.toContain('strength');

    // A card of strength 4 fills its own slot, and so brings one more event.
    const [event, next] = [tablet.button(/^Event resolved/), tablet.button('IG-11: show my cards')];
    for (await tablet.reads(); !(await next.count()); await tablet.reads()) {
      if (await event.count()) await tablet.tap(event);
    }
    expect(await tablet.section('Seats').innerText()).not.toContain('strength');
    expect(await tablet.button(/^(The Mandalorian|IG-11), strength/).count()).toBe(0);
  });
});
