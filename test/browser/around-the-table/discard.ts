import { inspect } from '../inspection';
import type { Phone } from '../phone';
import { startSquad } from '../steps';
import { atTheTable } from '../table';

const PLAYS =
  'Date;Game;Mission;Result;Difficulty\n2025-03-24;V-Sabotage;Wipe;won;Veteran\n2025-03-25;V-Sabotage;Silence;lost;\n2025-03-26;The Mandalorian: Adventures;Mission 3;won;';

const faultsOf = async ({ page }: Phone) =>
  (await Promise.all(Object.values(inspect).map((check) => check(page)))).flat();

atTheTable('Renaming and discarding', (table) => {
  test('a wrongly imported play is discarded and the statistics drop it', async () => {
    const phone = await table.phone({ width: 320 });
    const squad = await startSquad(phone);
    const statistics = async () => {
      await phone.goesTo(`${squad}/v-sabotage/statistics`);
      return phone.reads();
    };
    await phone.tap(phone.link(/^Import and export/), phone.link('Import plays'));
    const chooser = phone.page.waitForEvent('filechooser');
    await phone.tap(phone.button(/^Choose/));
    await (await chooser).setFiles({ name: 'plays.csv', mimeType: 'text/csv', buffer: Buffer.from(PLAYS) });
    await phone.tap(phone.button('Import 3 plays'), phone.link('Done'), phone.link(/Wipe/));
    await phone.sees(phone.text('Imported from'));
    await phone.sees(phone.button(/^Reopen/));
    expect(await phone.button('Restore').count()).toBe(0);
    const play = phone.page.url();
    const before = await statistics();
    expect(before).toMatch(/Wipe/);

    await phone.goesTo(play);
    await phone.tap(phone.button('Rename this game'));
    await phone.page.getByLabel('Name of the game').fill('Not ours');
    await phone.tap(phone.inDialog('Save'));
    await phone.sees(phone.heading('Not ours'));
    await phone.tap(phone.button('Discard this game'));
    await phone.sees(phone.dialog(), /veteran/i, 'The squad’s total falls by');
    expect(await faultsOf(phone)).toEqual([]);
    await phone.tap(phone.inDialog('Discard'));
    await phone.sees(phone.text('This game is discarded.'));
    const after = await statistics();
    expect(after).toMatch(/Silence/);
    expect(after).not.toMatch(/Wipe/);

    await phone.goesTo(squad);
    await phone.tap(phone.text('Discarded (1)'));
    await phone.tap(phone.link(/Not ours/), phone.button('Restore'));
    await phone.sees(phone.dialog(), 'The squad’s total rises by');
    await phone.tap(phone.inDialog('Restore'));
    await phone.sees(phone.button(/^Reopen/));
    expect(await statistics()).toBe(before);

    // A campaign of The Mandalorian stays in play after its mission, but the play was won.
    await phone.goesTo(`${squad}/files`);
    await phone.tap(phone.link(/Story mission 3/), phone.button('Discard this game'), phone.inDialog('Discard'));
    await phone.sees(phone.text('This game is discarded.'));
    await phone.goesTo(squad);
    await phone.tap(phone.text('Discarded (1)'));
    await phone.sees(phone.link(/Story mission 3/), /won/i);
  });
});
