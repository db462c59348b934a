import { readFileSync } from 'node:fs';
import { client } from '../../e2e/client';
import { newSquad, win } from '../../e2e/squad';
import { explorerOn } from '../explorer';
import { mission } from '../games';
import { inspect } from '../inspection';
import type { Phone } from '../phone';
import { startSquad } from '../steps';
import { atTheTable } from '../table';

const shownCode = (phone: Phone) => phone.dialog().getByLabel('Code', { exact: true }).innerText();

async function enter(phone: Phone, linkOrCode: string) {
  await phone.page.getByLabel('Link or code').fill(linkOrCode);
  await phone.tap(phone.button(/^Open$/));
}

atTheTable('a person stays one person', (table) => {
  test('a player loses a phone in mid-mission and is back in their seat', async () => {
    const game = await mission(table, [{ takeSeats: [2] }], {
      mission: 'ADVANCED_1',
      digital: ['SKILLS', 'MOTIVATIONS'],
    });
    const { squadId } = game;
    const member = await game.admit('PLAYER', 'Ben');
    await game.play({ takeSeats: [1] }, member);
    await game.play({ beginLiveLog: true });
    const lost = await game.open({ credential: { squadId, token: member.token } });
    const ana = await game.open();
    const hand = (phone: Phone) => phone.page.getByRole('group', { name: 'In hand' });
    await lost.sees(hand(lost));

    await ana.goesTo(`/squads/${squadId}`);
    await ana.tap(ana.link(/^Ben/), ana.button('Sign a device in as Ben'));
    const ben = await table.phone();
    await ben.page.goto('/');
    await ben.tap(ben.text('lost your phone'));
    await enter(ben, (await shownCode(ana)).toLowerCase());
    await ben.tap(ben.button('Sign in here'));
    await ben.sees(ben.section('Members'), 'Ben Player · you');
    expect(await ben.section('Members').getByRole('listitem').count()).toBe(2);
    await lost.sees(lost.page.getByRole('status'), 'Squad leader signed a device in as you');
    await ana.tap(ana.button('Close'));
    await ana.sees(ana.page.getByRole('status'), 'signed a device in as Ben');

    await ana.tap(ana.button('Got it'), ana.button('Sign out: A device'), ana.inDialog(/^Sign out$/));
    await lost.sees(lost.heading('Your access has ended'));
    expect(await ana.button('Got it').count()).toBe(0);

    await ben.goesTo(`${game.path}/table`);
    await ben.isTold('You are in your seat', 'stay hidden');
    await ben.sees(ben.trooper('Seat: The Mandalorian'), 'You');
    expect(
      await hand(ben)
        .or(ben.button(/Hold to see/))
        .count(),
    ).toBe(0);
    await ben.tap(ben.button(/^Deal my cards again/));
    await ben.sees(ben.button('Hold to see your Motivation'));
    expect(await hand(ben).getByRole('listitem').count()).toBe(4);
    await ben.tap(ben.page.locator('.prompts button').first(), ben.inDialog(/Move/));
    await ben.isTold('one more card');
    expect((await game.log())[2]).toBe('Took a seat, with a new deal: The Mandalorian');
  });

  test('an owner gets back in with no shell', async () => {
    const lost = await table.phone();
    const squad = await startSquad(lost, 'Foxes');
    await lost.tap(lost.button('Get my link'));
    const code = await shownCode(lost);
    const [file] = await Promise.all([lost.page.waitForEvent('download'), lost.tap(lost.button('Save as a file'))]);
    const kept = readFileSync(await file.path(), 'utf8');
    expect(kept).toContain(code);
    await lost.tap(lost.button('Close'));
    await lost.section('Recovery link').waitFor({ state: 'hidden' });

    const ana = await table.phone();
    await ana.page.goto(squad);
    await enter(ana, 'AAAA-BBBB-CCCC-DDDD');
    await ana.tap(ana.button('Sign in here'));
    await ana.sees(ana.page.getByRole('alert'), 'This code is not known');
    await enter(ana, code);
    await ana.tap(ana.button('Sign in here'), ana.link(/Owner · you/));
    await ana.tap(ana.button(/^Sign out: .*Chrome/), ana.inDialog(/^Sign out$/));
    await lost.sees(lost.heading('Your access has ended'));

    // The same link serves again, and this time it is pasted with the words around it.
    await enter(lost, kept.replaceAll('\n', ' '));
    await lost.tap(lost.button('Sign in here'));
    await lost.sees(lost.section('Members'), 'Owner · you');
  });

  test('a sign-in outlasts cleared storage, until the device is signed out', async () => {
    const { squadId, admit } = await newSquad(table.server());
    const ben = await table.phone();
    await ben.page.goto(`/join#${(await admit('PLAYER')).code}`);
    await ben.page.getByLabel('Your name').fill('Ben');
    const cookie = (method: string) => ben.page.waitForResponse((reply) => reply.request().method() === method);
    await Promise.all([cookie('PUT'), ben.tap(ben.button('Join the squad'))]);
    await ben.reads();

    await ben.page.evaluate('localStorage.removeItem("debrief.passes"); localStorage.removeItem("debrief.cookies")');
    await ben.page.goto(`/squads/${squadId}`);
    await ben.tap(ben.link(/Ben Player · you/), ben.button('Sign out: This device'));
    await Promise.all([cookie('DELETE'), ben.tap(ben.inDialog(/^Sign out$/))]);
    await ben.sees(ben.button('Start a squad'));
    expect([await ben.section('On this device').count(), await ben.page.context().cookies()]).toEqual([0, []]);
  });

  test('an owner merges, renames and forgets people, and hands the squad over', async () => {
    const { squadId, owner, admit, start } = await newSquad(table.server());
    for (const name of ['Ben', 'Ben again', 'Cy']) await admit('PLAYER', name);
    const game = await start();
    await game.play(win());
    const people = ['Ben', 'Cy', 'Uncle Al'].map((name) => ({ name }));
    await owner.call('describePlay', { campaignId: game.id, span: 1, details: { people } });
    const ana = await table.phone({ credential: { squadId, token: owner.token } });
    await ana.page.goto(`/squads/${squadId}`);

    await ana.tap(
      ana.link(/^Ben again/),
      ana.button('Merge with another member'),
      ana.radio('Ben'),
      ana.inDialog(/^Merge$/),
    );
    await ana.tap(ana.link(/^Cy/), ana.button('Forget this person'));
    await ana.sees(ana.dialog(), 'stored history is never rewritten');
    await ana.tap(ana.inDialog(/^Forget$/), ana.text('Former members and guests'));
    await ana.tap(ana.button('Forget Uncle Al'), ana.inDialog(/^Forget$/));
    await ana.sees(ana.text('name nobody but members'));

    await ana.tap(ana.link(/^Ben/), ana.button('Change the name'));
    await ana.page.getByRole('textbox', { name: 'Name' }).fill('Benjamin');
    await ana.tap(ana.button('Save'), ana.button('Hand over the squad'), ana.inDialog(/^Hand over$/));
    await ana.sees(ana.section('Members'), 'Player · you', 'Benjamin Owner');
    expect(await ana.section('Members').getByRole('listitem').count()).toBe(2);
    await ana.goesTo(`/campaigns/${game.id}/terrains/1`);
    expect(await ana.reads()).toContain('Benjamin');
    expect(await ana.reads()).not.toMatch(/\bCy\b|Uncle/);
  });
});

atTheTable('programs', (table) => {
  test('a read-only token is made, used and revoked on the member’s screen', async () => {
    const { squadId, owner } = await newSquad(table.server());
    const ana = await table.phone({ credential: { squadId, token: owner.token } });
    await ana.page.goto(`/squads/${squadId}/members/${(await owner.call('me', {}, 'id')).id}`);
    await ana.tap(ana.button('Make a token'));
    await ana.page.getByLabel('What it is for').fill('<b>Wall</b>');
    await ana.tap(ana.inDialog('Make it'));
    const script = client(table.server(), await ana.page.getByLabel('Token', { exact: true }).inputValue());
    expect(await script.call('squad', { id: squadId }, 'name')).toEqual({ name: 'Baker Street' });
    expect(await script.failure('renameSquad', { squadId, name: 'Mine' })).toMatchObject({ code: 'FORBIDDEN' });

    await ana.tap(ana.button('Close'));
    await ana.sees(ana.section('Scripts and the API'), '<b>Wall</b>', 'Read only');
    await ana.tap(ana.button('Revoke: <b>Wall</b>'), ana.inDialog(/^Revoke$/));
    await ana.text('<b>Wall</b>').first().waitFor({ state: 'hidden' });
    expect(await script.failure('me')).toMatchObject({ code: 'UNAUTHENTICATED' });
  });

  test('/graphql leads to the explorer, which is signed in, runs the examples and is not fetched ahead', async () => {
    const { squadId, owner, start } = await newSquad(table.server());
    const game = await start();
    const ana = await table.phone({ credential: { squadId, token: owner.token }, keepsCopy: true });
    await ana.page.goto('/graphql');
    expect(new URL(ana.page.url()).pathname).toBe('/explorer');
    const explorer = explorerOn(ana);
    await explorer.runs("A game's actions and events", 'moments');
    await explorer.answers('"number": 1');
    await explorer.runs("A squad's events, from the first and then live", 'squadEvents');
    await explorer.answers('ADDED');
    await game.discard(true);
    await explorer.answers('REMOVED', 'DISCARD');
    expect(await inspect.overflow(ana.page)).toEqual([]);
    expect(await (await fetch(`${table.loopbackUrl()}/build.json`)).text()).not.toMatch(/graphiql|monaco/i);
  });
});
