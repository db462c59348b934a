import { terrain } from '../games';
import { operationOf } from '../operation-of';
import type { Phone } from '../phone';
import { debriefWin, join, setUp, startSquad } from '../steps';
import { atTheTable } from '../table';

const FIRST_MEDAL = /King’s recommendation/;
const SECOND_MEDAL = 'Distinguished Service Medal';

async function readAll(phone: Phone, urls: string[]) {
  const screens = [];
  await phone.page.reload();
  await phone.settles();
  for (const url of urls) {
    await phone.goesTo(url);
    screens.push(await phone.reads());
  }
  return screens;
}

atTheTable('a campaign on a phone', (table) => {
  test('the rulebook’s example earns a medal, live on a second phone, and survives undo, a crash and a rebuild', async () => {
    const ana = await table.phone();
    const ben = await table.phone();
    const squad = await startSquad(ana);
    expect(await ana.page.evaluate('isSecureContext')).toBe(false);
    await ana.tap(ana.checkbox('Secret Weapons'));
    await join(ana, ben, 'player', 'Ben');
    await ben.tap(ben.link(/^Challenges$/));
    await ben.page.evaluate('window.neverReloaded = true');

    const campaign = await setUp(ana, ['Snowflake', 'Time Pencil'], ['Sniper', 'Sapper', 'Medic', 'Scout']);
    await ana.sees(ana.section('On the table now'), 'Goliath nest');
    expect(await ana.button('Undo').count()).toBe(0);

    expect(await ana.tapsFor(() => debriefWin(ana, 'No Panzerfaust', 'No grenade'))).toBeLessThanOrEqual(10);
    await ana.sees(ana.section('2 boxes ticked'), '2 of 5 boxes');
    await ben.sees(ben.medal(FIRST_MEDAL), '2 of 5 boxes');

    await ana.tap(ana.link('Carry on'));
    await ana.tap(ana.link(/^Enter the result/), ana.checkbox('Goliath'), ana.checkbox('Lone survivor'));
    await ana.tap(ana.button('Save the result'), ana.inDialog('Scout'));
    await ana.sees(ana.section('Medal earned'), FIRST_MEDAL, 'Endurance');
    await ana.sees(ana.medal(SECOND_MEDAL), '3 of 10 boxes', 'assumed');
    await ana.sees(ana.section('On the table now'), 'Put Endurance on top of the yellow XP deck');
    await ben.sees(ben.medal(FIRST_MEDAL), 'Earned', 'Endurance');
    await ben.sees(ben.medal(SECOND_MEDAL), '3 of 10 boxes');

    const undoTaps = await ana.tapsFor(async () => {
      await ana.tap(ana.button(/Undo.*Won Snowflake, terrain 2/));
      await ben.sees(ben.medal(FIRST_MEDAL), '2 of 5 boxes');
    });
    expect(undoTaps).toBe(1);
    expect(await ben.text('Endurance').count()).toBe(0);
    await ana.tap(ana.button(/Redo.*Won Snowflake, terrain 2/));
    await ben.sees(ben.medal(FIRST_MEDAL), 'Earned', 'Endurance');

    await ana.tap(ana.link('Carry on'), ana.link('Timeline'));
    await ana.sees(ana.section('As things stood'), 'In play: Snowflake, terrain 3', 'Endurance');
    await ana.tap(ana.button('Previous entry'));
    await ana.sees(ana.section('As things stood'), 'In play: Snowflake, terrain 2');
    await ana.sees(ana.section('Challenges by then'), 'No grenade');
    expect(await ana.section('Challenges by then').innerText()).not.toContain('Goliath');
    await ana.page.getByRole('slider').fill('0');
    await ana.sees(ana.section('As things stood'), 'In play: Snowflake, terrain 1');
    expect(ana.page.url()).toBe(`${campaign}/timeline/1`);

    const urls = [squad, ben.page.url(), campaign, `${campaign}/timeline/2`, `${campaign}/timeline/3`];
    const before = await readAll(ana, urls);
    for (const how of ['killAndRestart', 'rebuildAndRestart'] as const) {
      await table.restart(how);
      expect(await readAll(ana, urls)).toEqual(before);
    }

    await ana.tap(ana.button('Undo'));
    await ben.sees(ben.medal(FIRST_MEDAL), '2 of 5 boxes');
    expect(await ben.page.evaluate('window.neverReloaded')).toBe(true);
  });

  test('an illegal choice is disabled and says why, and a guess is corrected without losing the draft', async () => {
    const ana = await table.phone();
    await startSquad(ana);
    await ana.tap(ana.link('Set up a game'), ana.radio('Campaign'), ana.checkbox('Snowflake'));

    await ana.tap(ana.button('Correct Green'), ana.button('All this matches my card'));
    await ana.sees(ana.page.locator('label', { has: ana.checkbox('Green') }), 'same number of commandos');
    expect(await ana.checkbox('Green').isDisabled()).toBe(true);

    await ana.tap(ana.text('From boxes you do not own'));
    await ana.sees(ana.page.locator('label', { has: ana.checkbox('Knighthood') }), 'does not own Résistance');
    expect(await ana.checkbox('Knighthood').isDisabled()).toBe(true);

    await ana.page.reload();
    expect(await ana.checkbox('Snowflake').isChecked()).toBe(true);
  });

  test('a refuted claim says why and can be withdrawn, and a forgotten one can be added', async () => {
    const ana = await (await terrain(table, [])).open({}, '');
    await ana.tap(
      ana.link(/^Enter the result/),
      ana.text('Ruled out'),
      ana.checkbox('Goliath'),
      ana.button('Save the result'),
    );
    await ana.sees(ana.link(/Goliath/), 'Refuted', 'set up without Secret Weapons');

    await ana.tap(ana.link(/Goliath/));
    await ana.sees(ana.section('Verdicts'), 'Refuted', 'Secret Weapons was in play', 'Entry 2');
    await ana.page.goBack();
    await ana.tap(ana.button('Withdraw a claim'), ana.button('Goliath'));
    await ana.sees(ana.text('No challenge on this terrain'));

    await ana.tap(ana.link('Add a claim'), ana.checkbox('Alarm off'), ana.button('Claim 1 challenge'));
    await ana.sees(ana.link(/Alarm off/), 'Your word');
    await ana.sees(ana.section('2 boxes ticked'));
  });

  test('an undone branch stays on the timeline, and can be returned to', async () => {
    const ana = await (await terrain(table, [])).open({}, '');
    await ana.tap(
      ana.link(/^Enter the result/),
      ana.radio('Lost'),
      ana.button('Save the result'),
      ana.button(/Undo.*Lost/),
    );
    await debriefWin(ana, 'TNT');

    await ana.tap(ana.link('Carry on'), ana.link('Timeline'), ana.link(/Lost Greatsword.*Undone/));
    await ana.sees(ana.section('As things stood'), 'Lost, with 0 of 2');
    await ana.tap(ana.button('Rewind to here'));
    await ana.sees(ana.link(/Won Greatsword.*Undone/));
  });

  test('a command whose answer is lost is sent again, and applied once', async () => {
    const game = await terrain(table, []);
    const ana = await game.open({}, '');
    ana.expectsOutage = true;
    const ids: string[] = [];
    await ana.page.route('**/graphql', async (route) => {
      const { variables } = route.request().postDataJSON();
      if (operationOf(route.request()) !== 'PlayVSabotage' || ids.push(variables.commandId) > 1)
        return route.continue();
      await route.fetch({ url: new URL('/graphql', table.loopbackUrl()).href });
      return route.abort();
    });

    await debriefWin(ana, 'TNT');
    expect(ids).toEqual([expect.stringMatching(/^.{20,}$/), ids[0]]);
    await ana.page.goto(game.path);
    await ana.sees(ana.text('In play: Greatsword, terrain 2'));
  });
});
