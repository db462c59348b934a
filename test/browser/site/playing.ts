import { checkCertificate } from '@debrief/certificates';
import { games } from '../../../libs/engine/src/games';
import { beginLive, debriefWin, openEnvelope, setUp, startSquad } from '../steps';
import { onTheSite } from './on-the-site';

onTheSite('playing on the site', (site) => {
  test('one tap starts a squad, which plays, undoes, amends and branches, and keeps its audits and papers', async () => {
    const ana = await site.phone();
    let squad = '';
    expect(await ana.tapsFor(async () => (squad = await startSquad(ana)))).toBe(1);
    expect(squad).toMatch(/\/games\/debrief\/#\/squads\/\w+$/);
    expect(await ana.reads()).not.toMatch(/(the|this) server/i);

    await ana.tap(ana.button('Invite a player'));
    await ana.sees(ana.dialog(), 'Several phones need a server', 'npm start -- --lan');
    expect(await ana.faults()).toEqual([]);
    await ana.tap(ana.button('Close'));

    const campaign = await setUp(ana, ['Greatsword']);
    await beginLive(ana);
    await ana.tap(ana.radio('Medic'), ana.button('Move'), ana.button(/^Small tile.*: 0/));
    await ana.justSaw('Saved', 'Medic moved');
    await ana.tap(ana.button(/Undo.*Medic moved/));
    await ana.justSaw('Commando phase began');

    await ana.goesTo(`${campaign}/timeline/3`);
    await ana.tap(ana.button('Change the past'), ana.link(/Insert after it/));
    await ana.tap(ana.section('Sniper').getByRole('button', { name: /Wound/ }), ana.button('Apply'));
    await ana.sees(ana.heading('Changed later: inserted “Sniper was wounded”'));

    await ana.goesTo(`${campaign}/timeline/2`);
    await ana.tap(ana.button('What if…'), ana.button('Start the what-if'));
    await ana.sees(ana.page.getByRole('main'), 'What-if: does not count');

    await ana.goesTo(squad);
    await setUp(ana, ['Greatsword'], []);
    await debriefWin(ana, 'TNT');
    await ana.sees(ana.button(/^Back up/), 'No backup yet');
    expect(await ana.faults()).toEqual([]);

    await ana.goesTo(`${squad}/v-sabotage/paper`);
    await ana.tap(...['No grenade', 'Alarm off'].map(ana.checkbox), ana.button('Save 2 changes'));
    await ana.sees(ana.medal(/^King’s/), 'Earned');
    const certificate = await ana.downloads('Certificate');
    await ana.sees(ana.dialog(), checkCertificate(certificate.content.toString(), games).fingerprint);
    expect(await ana.dialog().innerText()).not.toMatch(/server/i);
    await ana.tap(ana.link('See it as they will'));
    await ana.sees(ana.page.getByRole('main'), 'The certificate holds', 'not show that the players', 'Step 1 of');
    await ana.chooses('Check another', certificate.content.toString().replace('"number":1,', '"number":1,"x":1,'));
    await ana.sees(ana.page.getByRole('alert'), /Entry 1 of campaign \w+ was changed/);

    await ana.goesTo(`${squad}/v-sabotage/challenges/vs.challenge.tnt`);
    await ana.tap(ana.button('Share'));
    await ana.sees(ana.dialog(), 'A public link needs a server');
    expect((await ana.downloads('Save as an image')).content.toString('latin1', 1, 4)).toBe('PNG');
    await ana.page.reload();
    await ana.sees(ana.section('Verdicts'), 'Your word', 'Claimed by');
    await ana.tap(ana.link('Statistics'));
    await ana.sees(ana.page.getByRole('main'), '7 points from 3 challenges', '1 of 1');

    await ana.goesTo(`${squad}/files/import`);
    await ana.chooses('Choose a file', '{"plays": [');
    await ana.sees(ana.page.getByRole('alert'), 'cut short');
    await ana.chooses('Choose a file', 'Date;Game;Mission;Result\n2025-03-04;V-Sabotage;Wipe;won');
    await ana.tap(ana.button('Import 1 play'), ana.link('Done'));
    const { name, content } = await ana.downloads('Download plays (CSV)');
    expect([name, content.toString()]).toEqual(['Night-Owls-plays.csv', expect.stringContaining('2025-03-04')]);
    expect((await ana.downloads('Download entries (CSV)')).content.toString()).toContain('Sniper was wounded');

    await ana.page.goto('./#/campaigns/0123456789abcdef0123/table');
    await ana.sees(ana.page.getByRole('alert'), 'no such game here');
    await ana.goesTo('/squads/0123456789abcdef0123');
    await ana.sees(ana.heading('This squad is not on this device'));
    expect(await ana.faults()).toEqual([]);
  });

  test('a traitor mission speaks of no other phone, and an abandoned one of no winner', async () => {
    const ana = await site.phone();
    await startSquad(ana);
    await openEnvelope(ana);
    await ana.tap(ana.link('Set up a mission'));
    await ana.sees(ana.radio('Story mission 1'));
    expect(await ana.reads()).not.toContain('is not in Story mission 1');
    await ana.tap(ana.radio('Story mission 1'), ana.button('Start the mission'), ana.button('End the mission'));
    await ana.tap(ana.radio('Abandoned'), ana.button('Save the result'));
    await ana.sees(ana.section('When and who'));
    await ana.settles();
    expect(await ana.reads()).not.toMatch(/who won/i);

    await ana.tap(ana.link('Next mission'), ana.radio('Advanced mission 1'), ana.button('Start the mission'));
    await ana.sees(ana.section('Seats'), 'IG-11');
    expect(await ana.reads()).not.toMatch(/No device|Sit here|own phone/);
    await ana.tap(ana.button('Deal the Motivation cards'));
    await ana.sees(ana.button('IG-11: hold to see'));
    expect(await ana.section('Seats').innerText()).not.toContain('device');
  });
});
