import { gunzipSync } from 'node:zlib';
import { startServer } from '../../e2e/server';
import { Phone } from '../phone';
import { openEnvelope, startSquad } from '../steps';
import { onTheSite } from './on-the-site';
import type { SitePhone } from './site-phone';

const NAMES = ['The Mandalorian', 'IG-11', 'Paz Vizsla', 'Migs Mayfeld'];

/** Each player holds the button of their own seat in turn. */
async function passRound(phone: Phone) {
  const cards = [];
  for (const name of NAMES) {
    const seat = phone.trooper(`Seat: ${name}`);
    await seat.getByRole('button', { name: 'hold to see' }).hover();
    await phone.page.mouse.down();
    cards.push(await seat.getByRole('status').filter({ hasText: /\w/ }).innerText());
    await phone.page.mouse.up();
  }
  return cards;
}

/** Runs in the page: a share sheet, which takes the file unless the test names an error for it. */
function addShareSheet() {
  navigator.canShare = ({ files }) => files.every(({ type }) => type === 'text/plain');
  navigator.share = async ({ files: [file] }) => {
    window.opened = (window.opened ?? 0) + 1;
    if (window.refusal) throw new DOMException('', window.refusal);
    window.shared = { name: file.name, content: await file.text() };
  };
}

async function shares(phone: SitePhone, refusal: string, button: RegExp = /^Back up/) {
  await phone.page.evaluate(`window.refusal = "${refusal}"; window.opened = 0; window.shared = undefined`);
  await phone.tap(phone.button(button));
  await phone.page.waitForFunction(() => window.opened && (window.refusal || window.shared));
  return phone.page.evaluate<{ name: string; content: string }>('shared');
}

const CHOOSE = 'Choose the squad’s file';

onTheSite('backing up and moving', (site) => {
  test('a squad that has only imported plays can be backed up from its own screen', async () => {
    const ana = await site.phone();
    const squad = await startSquad(ana);
    await ana.tap(ana.link(/^Import and export/), ana.link('Import plays'));
    await ana.chooses('Choose a file', 'Date;Game;Mission;Result\n2025-03-04;V-Sabotage;Wipe;won');
    await ana.tap(ana.button('Import 1 play'), ana.link('Done'));
    await ana.goesTo(squad);
    await ana.sees(ana.section('In progress'));
    expect(gunzipSync((await ana.downloads(/^Back up/)).content).toString()).toContain('2025-03-04');
  });

  test('a squad goes from phone to phone with its secrets, takes a newer file, and moves to a server', async () => {
    const [ana, ben] = [await site.phone(), await site.phone()];
    await ana.page.addInitScript(addShareSheet);
    const squad = await startSquad(ana, 'Les Ombres');
    await openEnvelope(ana);
    await ana.tap(ana.link('Set up a mission'), ana.radio('Advanced mission 1'));
    await ana.tap(ana.page.getByRole('group', { name: 'Players' }).getByRole('radio', { name: '4' }));
    await ana.tap(ana.button('Start the mission'), ana.button('Deal the Motivation cards'));
    const [cards, table] = [await passRound(ana), ana.page.url()];
    expect(cards.toSorted().join()).toMatch(/^Loyal,Loyal,Loyal,(Loyal|Traitor)$/);
    expect(await ana.page.content()).not.toMatch(/loyal|traitor/i);

    await ana.goesTo(squad);
    await shares(ana, 'AbortError');
    await ana.sees(ana.button(/^Back up/), 'No backup yet');
    await shares(ana, 'NotAllowedError');
    const first = await shares(ana, '', /^The backup is ready/);
    expect(first.name).toMatch(/^Les-Ombres-\d{4}-\d\d-\d\d\.debrief\.txt$/);
    await ana.sees(ana.button(/^Back up/), 'Last backup: now');

    await ben.page.goto('./');
    await ben.tap(ben.text('Restore a backup'));
    await ben.chooses(CHOOSE, 'Date;Game');
    await ben.sees(ben.page.getByRole('alert'), /not a/);
    await ben.chooses(CHOOSE, first.content.slice(0, -200));
    await ben.sees(ben.page.getByRole('alert'), /cut short/);
    expect(await ben.faults()).toEqual([]);
    await ben.chooses(CHOOSE, first.content);
    await ben.sees(ben.heading('Les Ombres'));
    await ben.goesTo(table);
    expect(await passRound(ben)).toEqual(cards);
    // A new deal may give the same cards by chance, but not the same secrets in the log.
    await ben.goesTo(squad);
    const secretsOf = (text: string) => text.match(/"secret":\{.*?\}/g) ?? [];
    expect(secretsOf(first.content).length).toBeGreaterThan(1);
    const again = gunzipSync((await ben.downloads(/^Back up/)).content).toString();
    expect(secretsOf(again)).toEqual(secretsOf(first.content));

    await ana.goesTo(table);
    await ana.tap(ana.button('End the mission'), ana.radio('Mission failed'), ana.button('Save the result'));
    await ana.sees(ana.button('Show everyone the card of IG-11'));
    const report = ana.page.url();
    let second;
    expect(await ana.tapsFor(async () => (second = await shares(ana, '')))).toBe(1);
    expect(await ana.faults()).toEqual([]);

    await ben.tap(ben.link(/^Import and export/), ben.text('Bring a newer file'));
    await ben.chooses(CHOOSE, second.content);
    await ben.sees(ben.text('What was new in the file has been added'));
    await ben.chooses(CHOOSE, first.content);
    await ben.sees(ben.text('nothing that is not here already'));
    expect(await ben.faults()).toEqual([]);
    await ben.goesTo(report);
    await ben.tap(ben.button('Show everyone the card of IG-11'));
    await ben.sees(ben.trooper('Seat: IG-11'), cards[1]!);

    await ana.tap(ana.button('Show everyone the card of Paz Vizsla'));
    await ana.sees(ana.trooper('Seat: Paz Vizsla'), cards[2]!);
    const parted = await shares(ana, '');
    await ben.goesTo(`${squad}/files`);
    await ben.tap(ben.text('Bring a newer file'));
    await ben.chooses(CHOOSE, parted.content);
    await ben.sees(ben.page.getByRole('alert'), 'does not merge two histories');

    await ben.page.clock.install({ time: Date.now() + 3 * 24 * 3600_000 });
    await ben.goesTo(squad);
    await ben.sees(ben.button(/^Back up/), 'Last backup: 3 days ago');

    const server = await startServer({ store: 'embedded' });
    const there = new Phone(await ana.page.context().newPage());
    try {
      await there.page.addInitScript('delete window.Worker');
      await there.page.goto(server.url);
      await there.page
        .locator('input[type=file]')
        .setInputFiles({ name: parted.name, mimeType: 'text/plain', buffer: Buffer.from(parted.content) });
      await there.sees(there.heading('Les Ombres'));
      await there.sees(there.button('Invite a viewer'));
      await there.goesTo(new URL(report).hash.slice(1));
      await there.sees(there.trooper('Seat: Paz Vizsla'), cards[2]!);
    } finally {
      await there.page.close();
      await server.stop();
    }

    await ana.goesTo(`${squad}/files`);
    await ana.tap(ana.button('Say where the squad went'));
    await ana.page.getByLabel('Its new address').fill(server.url);
    expect(await ana.faults()).toEqual([]);
    await ana.tap(ana.inDialog('Save'));
    await ana.sees(ana.text(`This squad has moved to ${server.url}`));
    await ana.goesTo(squad);
    expect([await ana.link('Set up a mission').count(), await ana.faults()]).toEqual([0, []]);
    await ana.tap(ana.link(/This squad has moved/), ana.button('Play here after all'));
    await ana.sees(ana.link('Import plays'));
  });
});
