import { readFileSync } from 'node:fs';
import { startServer } from '../../e2e/server';
import { bgg, bggPage, bgStats, COMMENT, season, sheet } from '../../transfer/logs';
import { inspect } from '../inspection';
import type { Phone } from '../phone';
import { join, openEnvelope, startSquad } from '../steps';
import { atTheTable } from '../table';

async function choose(phone: Phone, button: string | RegExp, ...contents: (string | Buffer)[]) {
  const chooser = phone.page.waitForEvent('filechooser');
  await phone.tap(phone.button(button));
  await (
    await chooser
  ).setFiles(
    contents.map((content) => ({
      name: 'Example',
      mimeType: 'application/octet-stream',
      buffer: Buffer.from(content),
    })),
  );
}

async function download(phone: Phone, button: string) {
  const [file] = await Promise.all([phone.page.waitForEvent('download'), phone.tap(phone.button(button))]);
  return { name: file.suggestedFilename(), content: readFileSync(await file.path()) };
}

const faultsOf = async ({ page }: Phone) =>
  (await Promise.all(Object.values(inspect).map((check) => check(page)))).flat();

atTheTable('Bringing history in and taking it out', (table) => {
  test('a play log is previewed, filled in, imported once, and comes back out as text', async () => {
    const phone = await table.phone({ width: 320 });
    const devTools = await phone.page.context().newCDPSession(phone.page);
    await devTools.send('Emulation.setTimezoneOverride', { timezoneId: 'Pacific/Pago_Pago' });
    await startSquad(phone, 'Les Ombres');
    await openEnvelope(phone);
    await phone.tap(phone.link(/^Import and export/), phone.link('Import plays'));

    await choose(phone, 'Choose a file', bgStats(season).slice(0, -50));
    await phone.sees(phone.page.getByRole('alert'), 'cut short');
    expect(phone.complaints.splice(0)).toEqual([expect.stringContaining('status of 400')]);

    await choose(phone, 'Choose a file', 'Date;Game;Mission;Result\n04/03/2025;V-Sabotage;Wipe;won');
    await phone.tap(phone.button('4 March 2025'));
    await phone.sees(phone.section('Understood (1)'), 'Operation Wipe', '4 Mar 2025');

    await choose(phone, 'Choose another file', bgStats(season));
    await phone.sees(phone.section('Understood (3)'), 'Story mission 3', '2 Nov 2024', 'Expert');
    await phone.sees(phone.section('Skipped (2)'), 'Marked as ignored', '1 play of another game');
    await phone.sees(phone.section('To fill in (1)'), 'a loss, or nothing entered');
    expect(await faultsOf(phone)).toEqual([]);

    await phone.tap(
      phone.button('Change Operation Snowflake'),
      phone.page.getByRole('dialog').getByRole('checkbox', { name: 'Leave this play out' }),
      phone.inDialog('Done'),
    );
    await phone.page.getByLabel('What was played').selectOption('Advanced mission 2');
    await phone.tap(phone.radio('Lost'), phone.button('Import 3 plays'));
    await phone.sees(phone.page.getByRole('status'), '3 plays imported.');

    await choose(phone, 'Choose another file', bgStats(season));
    await phone.sees(phone.section('Skipped (5)'), '3 plays are here already.');
    await phone.tap(phone.button('Import 1 play'));
    await phone.sees(phone.page.getByRole('status'), '1 play imported.');

    await choose(phone, 'Choose another file', bgg({ id: 9, quantity: 22, item: { objectid: 163474 } }));
    await phone.tap(
      phone.page.getByRole('group', { name: /^One result for all 22/ }).getByRole('radio', { name: 'Won' }),
    );
    await phone.tap(phone.button('Import 22 plays'));
    await phone.sees(phone.page.getByRole('status'), '22 plays imported.');
    await phone.tap(phone.link('Done'));
    await phone.sees(phone.section('Imported plays'), 'Snowflake', 'Advanced mission 2');

    const { name, content } = await download(phone, 'Download plays (CSV)');
    expect([name, content.toString()]).toEqual(['Les-Ombres-plays.csv', expect.stringContaining(`"'=HYPERLINK(`)]);
    await phone.tap(phone.link(/Story mission 4/));
    await phone.sees(
      phone.page.getByRole('main'),
      'Imported from BG Stats',
      '9 November 2024',
      COMMENT,
      'Difficulty unknown',
    );
  });

  test('plays come in unfinished and are completed later, and a doubtful one waits for its answer', async () => {
    const phone = await table.phone({ width: 320 });
    const [status, main] = [phone.page.getByRole('status'), phone.page.getByRole('main')];
    await startSquad(phone, 'Les Ombres');
    await phone.tap(phone.link(/^Import and export/), phone.link('Import plays'));
    const typed = (result) =>
      sheet(
        '2025-02-01,Mandalorian,,Won,Burg',
        `2025-03-01,Mandalorian,M1,${result},,,17`,
        '2195-01-01,V-Sabotage,Wipe,Won',
      );

    await choose(phone, 'Choose a file', typed('Won'), bggPage(1, 3, 2));
    await phone.sees(phone.section('Some plays are missing'), '2 of 3 plays');
    await choose(phone, 'Add files', bggPage(2, 3, 1));
    await phone.sees(phone.section('To fill in (4)'), 'complete it later');
    await phone.sees(phone.section('To check (1)'), '2195-01-01 is in the future');
    expect(await faultsOf(phone)).toEqual([]);
    await phone.page.getByLabel('The day it was played').fill('2025-01-01');
    await phone.tap(phone.button('Import 6 plays'));
    await phone.sees(status, '6 plays imported.');

    await choose(phone, 'Choose another file', typed('Lost'), bgg({ date: '2025-02-01', length: 35 }));
    await phone.sees(phone.section('Changed in the log (1)'), 'Result: won → lost');
    await phone.sees(phone.section('To check (1)'), 'A play like it was imported before');
    await phone.tap(phone.radio('Same play'), phone.button('Update 2 plays'));
    await phone.sees(status, '2 plays updated.');

    await phone.tap(phone.link('Done'), phone.link('Complete 4 plays'));
    await phone.tap(
      main.getByRole('group', { name: /^One result for all 3/ }).getByRole('radio', { name: 'Abandoned' }),
    );
    await phone.page.getByLabel(/^One answer for all 3/).selectOption('Operation Silence');
    expect(await faultsOf(phone)).toEqual([]);
    await phone.tap(phone.button('Update 3 plays'));
    await phone.sees(status, '3 plays updated.');
    await phone.tap(phone.link('Done'));
    await phone.sees(
      phone.section('Imported plays'),
      /Story mission 1[^]*Lost[^]*Unknown mission[^]*Wipe[^]*Silence[^]*Abandoned/i,
    );

    await phone.tap(phone.link(/Unknown mission/));
    await phone.sees(main, 'Unknown mission: won', 'Burg', '35 min');
    await phone.tap(phone.link('Timeline'), phone.button('Complete this play'));
    await phone.page.getByLabel('What was played').selectOption('Story mission 3');
    expect(await faultsOf(phone)).toEqual([]);
    await phone.tap(phone.inDialog('Save'));
    await phone.sees(main, 'Story mission 3', 'Correct this play');
  });

  test('the owner takes the squad to another server, and a player follows as the same member', async () => {
    const [owner, player, away] = await Promise.all([table.phone(), table.phone(), startServer({ store: 'embedded' })]);
    try {
      const there = new URL(await startSquad(owner, 'Les Ombres'));
      there.port = new URL(away.url).port;
      await join(owner, player, 'player', 'Nancy');
      await owner.tap(owner.link(/^Import and export/));
      const { content } = await download(owner, 'Download the squad');

      await owner.page.goto(there.origin);
      await owner.settles();
      await owner.tap(owner.text('Restore a backup, or bring a squad here'));
      await choose(owner, 'Choose the squad’s file', content);
      await owner.sees(owner.section('Members'), 'Nancy');
      expect(owner.page.url()).toBe(there.href);

      await player.tap(player.link(/^Import and export/), player.text('Has the squad moved?'));
      expect(await player.button('Download the squad').count()).toBe(0);
      await player.page.getByLabel('The new server’s address').fill(there.host);
      await player.tap(player.button('Go there'), player.button('Open Les Ombres'));
      await player.sees(player.section('Members').getByRole('listitem'), 'Nancy', /you/i);
      expect(player.page.url()).toBe(there.href);
    } finally {
      await Promise.all([owner, player].map(({ page }) => page.close()));
      await away.stop();
    }
  });
});
