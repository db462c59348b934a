import { readFileSync } from 'node:fs';
import type { Phone } from '../phone';
import { join, setUp, startSquad } from '../steps';
import { atTheTable } from '../table';

/** All that a device keeps, by which it could be told that it knew a squad. */
const keptOn = ({ page }: Phone) =>
  page.evaluate(async () => JSON.stringify([{ ...localStorage }, await indexedDB.databases()]));

atTheTable('Deleting a squad', (table) => {
  test('the owner saves the file and types the name, every phone forgets the squad, and the file brings it back', async () => {
    const [owner, player] = await Promise.all([table.phone({ keepsCopy: true }), table.phone()]);
    const address = await startSquad(owner, 'Les Ombres');
    const mentions = RegExp(`Les Ombres|${address.split('/').at(-1)}`);
    await join(owner, player, 'player', 'Nancy');
    expect(await player.button('Delete the squad').count()).toBe(0);
    await setUp(owner, ['Greatsword']);
    await owner.tap(owner.link('Les Ombres'), owner.button('Delete the squad'));
    const [file] = await Promise.all([
      owner.page.waitForEvent('download'),
      owner.tap(owner.inDialog('Download the squad')),
    ]);
    const buffer = readFileSync(await file.path());
    while (!(await keptOn(owner)).includes('debrief-copy')) await owner.page.waitForTimeout(100);

    const name = owner.page.getByLabel('To delete it, type its name: Les Ombres');
    await name.fill('Ombres');
    await owner.tap(owner.inDialog('Delete for good'));
    await owner.sees(owner.dialog(), 'nothing was deleted');
    await name.fill('Les Ombres');
    await owner.tap(owner.inDialog('Delete for good'));
    await owner.sees(owner.button('Start a squad'));
    await player.sees(player.heading('Your access has ended'));
    await player.tap(player.link('Remove Les Ombres from this device'));
    for (const phone of [owner, player])
      while (mentions.test(await keptOn(phone))) await phone.page.waitForTimeout(100);

    await owner.tap(owner.text('Restore a backup, or bring a squad here'));
    const chooser = owner.page.waitForEvent('filechooser');
    await owner.tap(owner.button('Choose the squad’s file'));
    await (await chooser).setFiles({ name: 'squad.jsonl.gz', mimeType: 'application/gzip', buffer });
    await owner.sees(owner.section('In progress'), 'Greatsword');
  });
});
