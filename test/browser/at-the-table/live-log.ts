import type { Locator } from 'playwright-core';
import { terrain } from '../games';
import type { Phone } from '../phone';
import { beginLive, join, setUp, startSquad } from '../steps';
import { atTheTable } from '../table';

/** Taps, waits for the log to say what happened, and counts. */
function logs(phone: Phone, happened: string | RegExp, ...targets: Locator[]) {
  return phone.tapsFor(async () => {
    await phone.tap(...targets);
    await phone.justSaw(happened);
  });
}

async function finishTheTurn(phone: Phone) {
  await phone.tap(...['On to enemy attack', 'Next turn', 'Start the commando phase'].map(phone.button));
  await phone.isTold('Who plays next?');
}

const leave = (phone: Phone) => phone.button(/^Leave by trap door/);

atTheTable('a live log', (table) => {
  test('a two-commando terrain ends in a medal that the log proves, on every phone, within the tap counts', async () => {
    const ana = await table.phone();
    const ben = await table.phone();
    await startSquad(ana);
    await join(ana, ben, 'viewer', 'Ben');
    const campaign = await setUp(ana, ['Green', 'Greatsword']);

    await ana.tap(ana.button('Log every action'));
    const kit = ana.page.getByRole('group', { name: 'Medic starts with' });
    await kit.getByRole('combobox').selectOption('Silent weapon');
    await ana.tap(kit.getByRole('button', { name: 'Remove Noisy weapon' }), ana.button('Confirm'));
    await ana.tap(ana.button('Start the commando phase'));
    await ben.page.goto(`${campaign}/table`);
    await ben.sees(ben.trooper('Medic'), 'Silent weapon', '3 AP');
    expect(await ben.page.getByRole('main').getByRole('button').allInnerTexts()).toEqual(['Display settings']);
    await ben
      .text(/^No alarm$/)
      .nth(1)
      .waitFor();

    const [sniper, medic] = [ana.radio('Sniper'), ana.radio('Medic')];
    const move = await logs(ana, 'Medic moved', medic, ana.button('Move'), ana.button(/^Small tile.*: 0/));
    const undo = await logs(ana, 'Commando phase began', ana.button(/Undo.*Medic moved to a small tile/));
    const shoot = await logs(ana, '2 enemies down', medic, ana.button('Shoot'), ana.button(/^Silent weapon.*: 2/));
    const objective = [ana.button(/^Objective/), ana.inDialog('Objective completed'), ana.button(/^Sniper$/)];
    const xp = await logs(ana, 'Sniper gained', ...objective, ana.button('A yellow card'));
    await ana.sees(ana.section('Situation'), 'Objectives 1/1', '1 danger token');
    const endTurn = await logs(ana, 'Medic ended the turn', ana.button('End turn'));
    const playCard = await logs(ana, 'Sniper played', sniper, ana.button('Play XP card'));
    await ben.sees(ben.trooper('Sniper'), 'face down');
    await ana.tap(ana.button('End turn'), ana.button('All placed'));
    await ana.isTold('Enemy movement');
    const wound = await logs(ana, 'Medic was wounded', medic, ana.button('Wound'));
    expect({ move, shoot, wound, playCard, endTurn, undo, xp }).toEqual({
      ...{ move: 3, shoot: 3, wound: 2, playCard: 2, endTurn: 1 },
      ...{ undo: 1, xp: 4 },
    });

    await ben.tap(ben.text('Out of reach (2)'));
    await ben.sees(ben.link(/Medic/).first(), /wound/);
    await finishTheTurn(ana);
    await logs(ana, 'Sniper left', sniper, leave(ana));
    await ana.tap(medic, leave(ana));

    for (const phone of [ana, ben]) {
      await phone.sees(phone.section('Medal earned'), 'King’s recommendation', 'Endurance');
      await phone.sees(phone.link(/No alarm/), 'Proven');
      await phone.sees(phone.section('On the table now'), 'Endurance');
    }
    expect(await ana.section(/^Challenges$/).innerText()).not.toMatch(/your word/i);

    await ana.goesTo(`${campaign}/timeline/3`);
    await ana.sees(ana.section('As things stood'), 'Turn 1', 'No alarm', 'Objectives 0/1', '3 AP');
  });

  test('a Lone Wolf picks, then meets a danger token and a luck token', async () => {
    const ana = await table.phone({ width: 320 });
    await startSquad(ana);
    await setUp(ana, ['Snowflake'], ['Scout', 'Lone Wolf']);
    await ana.tap(ana.link(/To the table.*Outfit the Lone Wolf/));

    const equipment = ana.button(/^Pick equipment$/);
    const card = await logs(ana, 'Scout gained Lone Wolf card', ana.button('Pick an XP card'));
    const item = await logs(ana, 'Grenade', equipment, ana.inDialog('Grenade'));
    await logs(ana, 'Crowbar', equipment, ana.inDialog('Crowbar'));
    await ana.sees(ana.trooper('Scout'), 'Binôme', 'Lone Wolf card', 'Grenade', 'Crowbar');
    await beginLive(ana);

    const objective = [ana.button(/^Objective/), ana.inDialog('Objective completed')];
    const xp = await logs(ana, 'Scout gained Blue card', ...objective, ana.button('A blue card'));
    await ana.sees(ana.section('Situation'), '1 danger token', '6 luck tokens');
    await ana.tap(ana.button('End turn'));
    const danger = await logs(ana, 'Vigilance', ana.button('A danger token came'), ana.inDialog('Vigilance'));
    const luck = await logs(ana, 'Withdrawal', ana.button('A luck token came'), ana.inDialog('Withdrawal'));
    await ana.tap(ana.button('All placed'));
    await ana.isTold('Stealth checks take one more die', 'Return 4 enemies');
    expect(await ana.scrollsSideways()).toBe(false);
    const effect = await logs(ana, '3 enemies went back', ana.button(/^Withdrawal$/), ana.inDialog(/returned: 3/));
    await logs(ana, 'Played Vigilance', ana.button(/^Vigilance$/));
    await ana.sees(ana.section('Situation'), 'In force: Vigilance');
    expect({ card, item, xp, danger, luck, effect }).toEqual({
      card: 1,
      item: 2,
      xp: 3,
      danger: 2,
      luck: 2,
      effect: 2,
    });

    await ana.tap(ana.button('On to enemy movement'));
    await finishTheTurn(ana);
    await ana.tap(leave(ana));
    await ana.sees(ana.link(/with 3 XP cards/), 'Proven');
  });

  test('the table overrides, corrects, fills in its box, draws digitally, and drops to a debrief', async () => {
    const ana = await table.phone();
    await startSquad(ana);
    await setUp(ana, ['Greatsword'], ['Sniper', 'Medic'], ['Yellow XP deck']);
    await beginLive(ana);

    await logs(ana, 'Sniper attacked', ana.button(/^Close combat/));
    await ana.tap(ana.radio('Medic'), ana.button(/^Close combat/));
    await ana.sees(ana.dialog(), 'The rules say no', 'Sniper');
    await ana.page.getByLabel('Note').fill('An event card allows it');
    await logs(ana, 'An event card allows it', ana.button('Do it anyway'));

    await ana.tap(ana.button(/^Correct$/), ana.dialog().getByRole('radio', { name: 'Medic' }));
    await ana.tap(ana.page.getByRole('group', { name: 'Wounds' }).getByRole('button', { name: 'One more' }));
    await ana.dialog().getByRole('group', { name: 'Equipment' }).getByRole('combobox').selectOption('Panzerfaust');
    await ana.tap(ana.button('Save'));
    await ana.sees(ana.dialog(), 'The rules say no', 'Secret Weapons');
    await ana.tap(ana.button('Do it anyway'));
    await ana.sees(ana.trooper('Medic'), '1 wound', 'Panzerfaust');
    await ana.tap(ana.button(/^Correct$/), ana.radio('Terrain 1'), ana.checkbox('Alarm'), ana.button('Save'));
    await ana.justSaw('The alarm was raised');

    await ana.tap(ana.button(/^More/), ana.button('Who draws'), ana.checkbox('Blue XP deck'), ana.button('Save'));
    await ana.justSaw('Debrief now draws', 'Yellow XP deck', 'Blue XP deck');
    await ana.tap(ana.radio('Sniper'), ana.button(/^Objective/), ana.inDialog('Objective completed'));
    const draw = async () => {
      await logs(ana, 'Sniper draws', ana.button(/^Sniper$/));
      return ana.section('What just happened').innerText();
    };
    const drawn = await draw();
    expect(drawn).toMatch(/Yellow card \d+ and Blue card \d+/);
    await logs(ana, 'Completed an objective', ana.button(/^Undo/));
    expect(await draw()).toBe(drawn);

    await logs(ana, 'Sniper gained', ana.button(/^Yellow card/));
    await ana.tap(ana.button(/^Correct Yellow card/));
    await ana.page.getByLabel('Name', { exact: true }).fill('Sprint');
    await ana.page.getByLabel('Its effect').fill('One free move');
    await ana.tap(ana.button('Save'));
    await ana.sees(ana.trooper('Sniper'), 'Sprint', 'One free move');

    await ana.tap(ana.radio('Medic'), ana.button(/^More/), ana.inDialog('Eliminated'));
    await logs(ana, 'Medic was eliminated', ana.inDialog('Eliminated'));
    expect(await ana.link(/^Enter the result/).count()).toBe(0);
    await ana.tap(
      ana.button(/^More/),
      ana.inDialog('Stop logging: result only'),
      ana.inDialog('Stop logging: result only'),
    );
    await ana.tap(ana.link(/^Enter the result/));
    await ana.sees(ana.text('Already logged as eliminated: Medic'));
    await ana.tap(ana.text('Other casualties'), ana.checkbox('Nobody else'), ana.button('Save the result'));
    await ana.sees(ana.link(/Lone survivor/));
  });

  test('a card is played during a stealth check, and a commando shot down is eliminated from the bar', async () => {
    const ana = await (await terrain(table)).open();
    await ana.tap(ana.button(/^Objective/), ana.inDialog('Objective completed'), ana.button(/^Sniper$/));
    await logs(ana, 'Sniper gained', ana.button('A yellow card'));
    await logs(ana, 'faces a stealth check', ana.button(/^Move/), ana.button(/^Small tile.*: 2/));
    await logs(ana, 'Sniper played', ana.button('Play XP card'));
    await ana.tap(ana.button('Unseen').first(), ana.button(/^End turn/));
    await ana.justSaw('Sniper ended');
    await ana.tap(ana.button(/^Move/), ana.button(/^Large tile.*: 0/));
    await ana.tap(...[/^End turn/, 'All placed', 'On to enemy attack'].map(ana.button));
    await ana.isTold('Enemy attack');

    for (const state of ['1 wound', '2 wounds', 'Critical']) {
      await ana.tap(ana.button(/^Wound/));
      await ana.sees(ana.trooper('Medic'), state);
    }
    await ana.sees(ana.button(/^More/));
    await logs(ana, 'Medic was eliminated', ana.button(/^Eliminated/), ana.inDialog('Eliminated'));
  });

  test('no choice at set-up moves a commando from under the next tap', async () => {
    const ana = await table.phone();
    await startSquad(ana);
    await ana.tap(ana.link('Set up a game'), ana.radio('Green'), ana.button('Next: Team'));
    const places = () => Promise.all(['Scout', 'Sergeant Bruno'].map((name) => ana.checkbox(name).boundingBox()));
    const before = await places();
    await ana.tap(ana.checkbox('Lone Wolf'), ana.checkbox('Scout'));
    await ana.sees(ana.page.getByRole('checkbox', { name: 'Sniper', disabled: true }));
    expect(await places()).toEqual(before);
  });

  test('a game marked won on a guessed number of terrains goes on once the box is corrected', async () => {
    const ana = await (await terrain(table, [], { operations: ['green'] })).open({}, '');
    while (!/More terrains to play/i.test(await ana.reads())) {
      if (await ana.link('Carry on').count()) await ana.tap(ana.link('Carry on'));
      await ana.tap(ana.link(/^Enter the result/), ana.button('Save the result'));
      await ana.sees(ana.link('Carry on'));
    }
    const stages = ana.page.getByRole('group', { name: 'Terrains in a row' });
    await ana.tap(ana.button('Correct Green'), stages.getByRole('button', { name: 'One more' }), ana.button('Save'));
    await ana.tap(ana.link('Carry on'));
    await ana.sees(ana.text('In play: Green, terrain 4'));
  });

  test('a house rule passes a refusal at set-up', async () => {
    const ana = await table.phone();
    await startSquad(ana);
    await ana.tap(ana.link('Set up a game'), ana.radio('Green'), ana.button('Next: Team'), ana.checkbox('Lone Wolf'));
    await ana.tap(ana.text('House rules'), ana.checkbox('Allow choices that the rules refuse'));
    await ana.tap(ana.checkbox('Sergeant Bruno'), ana.button('Next: Options'), ana.button('Start the game'));
    await ana.sees(ana.section('Team'), 'Bruno');
  });
});
