import { readFileSync } from 'node:fs';
import { loneTerrain, quietWin } from '../../e2e/live-terrain';
import { challenge } from '../../e2e/squad';
import { terrain } from '../games';
import type { Phone } from '../phone';
import { AWKWARD } from '../screens';
import { atTheTable } from '../table';

const lone = { ...loneTerrain, operations: [], modes: [] };
const unhurt = challenge('unhurt-sniper');

async function savedImage(phone: Phone) {
  const [file] = await Promise.all([phone.page.waitForEvent('download'), phone.tap(phone.button('Save as an image'))]);
  const png = readFileSync(await file.path());
  return [png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)];
}

async function drops(phone: Phone, text: string) {
  await phone.page.evaluate((content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content], 'certificate.json'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, text);
}

atTheTable('showing a feat', (table) => {
  test('a stranger opens a public link, steps through its replay and saves its card, until it is revoked', async () => {
    const game = await terrain(table, quietWin, lone);
    await game.owner.call('renameSquad', { squadId: game.squadId, name: AWKWARD });
    const ana = await game.open({}, '');
    await ana.goesTo(`/squads/${game.squadId}/v-sabotage/challenges/${unhurt}`);
    await ana.tap(ana.button('Share'), ana.checkbox('The squad’s name'), ana.button('Make a public link'));
    const address = await ana.dialog().getByRole('textbox', { name: 'Link' }).inputValue();

    const stranger = await table.phone();
    await stranger.page.goto(address);
    await stranger.sees(stranger.page.getByRole('main'), `${AWKWARD} earned`, 'Proven', 'not show that the players');
    const tag = stranger.page.locator('meta[property="og:title"]');
    expect(await tag.getAttribute('content')).toContain(AWKWARD);
    expect(await stranger.page.locator('img').count()).toBe(0);
    await stranger.sees(stranger.section('Replay'), 'Step 1 of 15', 'Entry 1');
    for (let step = 0; step < 3; step++) await stranger.tap(stranger.button('Next entry'));
    await stranger.sees(stranger.section('Replay').getByRole('article'), 'Entry 4', /Sniper moved/);
    await stranger.tap(stranger.button(/^Entry 15/));
    await stranger.sees(stranger.section('Replay'), 'Step 15 of 15', 'won');
    expect([await savedImage(stranger), await stranger.scrollsSideways()]).toEqual([['PNG', 1200, 630], false]);

    await ana.goesTo(`/squads/${game.squadId}`);
    await ana.tap(ana.text('Public links (1)'), ana.button('Revoke'), ana.inDialog('Revoke'));
    await ana.text('Public links (1)').waitFor({ state: 'hidden' });
    await stranger.page.reload();
    await stranger.sees(stranger.heading('This link shows nothing'));
    expect(stranger.complaints.splice(0)).toEqual([expect.stringContaining('404')]);
  });

  test('a dropped certificate is checked in the browser alone, and an altered one fails, naming the entry', async () => {
    const game = await terrain(table, quietWin, lone);
    const args = { squadId: game.squadId, challenge: unhurt };
    const { text, fingerprint } = await game.owner.call('certifyChallenge', args, 'text fingerprint');
    const judge = await table.phone({ keepsCopy: true });
    const sent: string[] = [];
    judge.page.on('request', (request) => request.postData() && sent.push(request.url()));
    await judge.page.goto('/');
    await judge.tap(judge.link('Check a certificate'));
    await judge.sees(judge.heading('Check a certificate'));
    sent.length = 0;

    await drops(judge, text.replace('"small"', '"large"'));
    await judge.sees(judge.page.getByRole('alert'), 'does not verify', `Entry 4 of campaign ${game.id} was changed.`);
    await drops(judge, text);
    await judge.sees(
      judge.page.getByRole('main'),
      'The certificate holds: Baker Street earned',
      'It does not show that the players told the truth.',
      'The rules confirm 15 of the replay’s 15 entries',
      fingerprint,
    );
    await judge.tap(judge.button('Next entry'));
    await judge.sees(judge.section('Replay'), 'Step 2 of 15', 'Entry 2');
    await drops(judge, 'A shopping list');
    await judge.sees(judge.page.getByRole('alert'), 'not a Debrief certificate');
    expect(sent).toEqual([]);
  });
});
