import { readFileSync } from 'node:fs';
import { newSquad } from '../../e2e/squad';
import { inspect } from '../inspection';
import type { Phone } from '../phone';
import { atTheTable, type Table } from '../table';

/** A new squad's owner, on one of its screens. */
async function openSquad(table: Table, name: string, screen: string) {
  const { squadId, owner } = await newSquad(table.server(), name);
  const phone = await table.phone({ width: 320, credential: { squadId, token: owner.token } });
  await phone.page.goto(`/squads/${squadId}${screen}`);
  await phone.settles();
  return { phone, home: `/squads/${squadId}` };
}

async function load(phone: Phone, buffer: Buffer) {
  const chooser = phone.page.waitForEvent('filechooser');
  await phone.tap(phone.button('Load a file'));
  await (await chooser).setFiles({ name: 'box.json', mimeType: 'application/json', buffer });
}

const faultsOf = async ({ page }: Phone) =>
  (await Promise.all(Object.values(inspect).map((check) => check(page)))).flat();
const row = (phone: Phone, name: string) => phone.page.getByRole('listitem').filter({ hasText: name });

atTheTable('The box', (table) => {
  test('a box file goes from one squad to another', async () => {
    const { phone: ana } = await openSquad(table, 'Les Ombres', '/v-sabotage/box');
    const list = ana.dialog().getByRole('textbox');
    await ana.tap(ana.button('Paste operations'));
    await list.fill('Greatsword, 4\nBridge, 2 goals\nDam');
    await ana.tap(ana.inDialog('Preview'));
    await ana.sees(ana.dialog().getByRole('alert'), 'Line 2', '“2 goals” is not understood');
    await list.fill('Greatsword, 4\nBridge, 2 objectives\n<b>Dam</b>');
    await ana.tap(ana.inDialog('Preview'));
    await ana.sees(ana.section('What changes'), 'Commandos: 4', 'assumed so far: 3');
    await ana.tap(ana.inDialog('Save 3 changes'), ana.button('Paste the XP cards'));
    await list.fill('Yellow\nSprint\nCold blood\nBlue\nDécoy');
    await ana.tap(ana.inDialog('Preview'), ana.inDialog('Save 3 changes'));
    await ana.sees(ana.text('XP cards (4 of 32 named)'));
    const [download] = await Promise.all([ana.page.waitForEvent('download'), ana.tap(ana.button('Download your box'))]);
    expect(download.suggestedFilename()).toBe('Les-Ombres-v-sabotage-box.json');
    const text = readFileSync(await download.path(), 'utf8');

    const { phone: ben } = await openSquad(table, 'Owls', '/v-sabotage/box');
    await load(ben, Buffer.from(text, 'latin1'));
    await ben.sees(ben.dialog().getByRole('alert'), 'not UTF-8');
    await ben.tap(ben.inDialog('Cancel'));
    await load(ben, Buffer.from(`\uFEFF${text}`, 'utf16le'));
    await ben.sees(ben.section('What changes'), 'Bridge → <b>Dam</b>', 'Décoy');
    expect(await faultsOf(ben)).toEqual([]);
    await ben.tap(ben.inDialog('Save 6 changes'));
    await ben.sees(row(ben, 'Greatsword'), 'for 4 from Les Ombres', '2 terrains published');
    await ben.sees(ben.text('XP cards (4 of 32 named)'));
    await load(ben, Buffer.from(text));
    await ben.sees(ben.dialog(), 'Your box has all of this already');
  });

  test('a mission is played with a squad’s own character', async () => {
    const { phone, home } = await openSquad(table, 'Owls', '/mandalorian/new-campaign');
    await phone.tap(phone.radio('Story mission 1'), phone.button('Add a character'));
    await phone.dialog().getByLabel('Name').fill('Boba Fet');
    await phone.tap(phone.inDialog('Save'), phone.checkbox('IG-11'), phone.checkbox('Boba Fet'));
    await phone.sees(phone.page.getByRole('status'), 'The Mandalorian and Boba Fet');
    await phone.tap(phone.button('Log every action'), phone.inDialog('Confirm'));
    await phone.tap(phone.trooper('Boba Fet').getByRole('button'), phone.inDialog('Damage. Damage: 2'));
    await phone.sees(phone.trooper('Boba Fet'), 'Damage 2/6');
    await phone.tap(phone.button('More'), phone.inDialog('End the mission'), phone.button('Save the result'));
    await phone.sees(phone.section('When and who'));

    await phone.goesTo(`${home}/mandalorian/box`);
    await phone.tap(phone.button('Rename Boba Fet'));
    await phone.dialog().getByLabel('Name').fill('Boba Fett');
    await phone.tap(phone.inDialog('Save'));
    await phone.sees(phone.section('Characters'), 'Boba Fett');
    await phone.goesTo(`${home}/mandalorian/statistics/view?measure=WIN_RATE&group=CHARACTER`);
    await phone.sees(phone.link(/Boba Fett/), '100%');
  });

  test('a new squad is asked once about the sealed envelope, and sees nothing of it until it is opened', async () => {
    const { phone, home } = await openSquad(table, 'Owls', '');
    const notice = phone.section('The sealed envelope');
    await phone.sees(notice, 'Have you opened the sealed envelope?');
    await phone.tap(phone.button('Not yet'));
    await phone.sees(phone.button('Show anyway'));
    for (const screen of [
      '/rules/ma.tough',
      ...['challenges', 'next', 'paper', 'box', 'new-campaign'].map((it) => `${home}/mandalorian/${it}`),
    ]) {
      await phone.goesTo(home);
      await phone.goesTo(screen);
      await phone.sees(notice, 'Show anyway');
      expect([screen, await phone.page.locator('main').textContent()]).toEqual([
        screen,
        expect.not.stringMatching(
          /Advanced mission|Expert|Steadfast|Warlord|Motivation|Traitor|History Repeats|Have you opened/,
        ),
      ]);
    }
    expect(await faultsOf(phone)).toEqual([]);
    await phone.tap(phone.button('We have opened it'), phone.radio('Advanced mission 1'), phone.radio('Expert'));
    await phone.sees(phone.page.getByRole('checkbox', { name: 'Motivation cards' }));
    await phone.goesTo('/rules/ma.tough');
    await phone.sees(phone.heading('Tough'));
  });
});
