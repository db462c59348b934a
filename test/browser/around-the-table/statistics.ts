import { readFileSync } from 'node:fs';
import { played, wound } from '../../e2e/live-terrain';
import { newSquad } from '../../e2e/squad';
import { inspect } from '../inspection';
import { atTheTable } from '../table';

const TWO = ['SNIPER', 'MEDIC'];
const THREE = [...TWO, 'SCOUT'];
const FORMULA = '=SUM(A1)';
const PEOPLE = { SNIPER: 'Ana', MEDIC: FORMULA, SCOUT: 'Chloé' };

/** Lone terrains in key moments. One without `wounds` has only its result. */
const script = [
  { team: THREE, won: true, minutes: 40, wounds: ['MEDIC', 'SNIPER'], alarm: 'seen', tnt: 3 },
  { team: THREE, won: true, minutes: 50, wounds: ['MEDIC'], alarm: 'seen', tnt: 7 },
  { team: THREE, won: false, minutes: 90, wounds: ['MEDIC', 'SCOUT'], alarm: 'other' },
  { team: THREE, won: true, minutes: null },
  { team: TWO, won: true, minutes: 60, wounds: [] },
  { team: TWO, won: false, minutes: null },
];

async function playScript(server, name, games) {
  const squad = await newSquad(server, name);
  for (const { team, won, minutes, wounds, alarm, tnt } of games) {
    const log = wounds && [
      ...[{ beginKeyMoments: true }, { nextTurn: true }, ...wounds.map(wound)],
      ...(alarm === 'seen' ? [{ spotted: { commando: 'SNIPER' } }] : []),
      ...(alarm === 'other' ? [{ reportAlarm: { on: true } }] : []),
      ...(tnt ? [{ blast: { cause: 'TNT', kills: tnt } }] : []),
    ];
    const end = { debriefTerrain: { result: won ? 'WON' : 'LOST', ...(log && { complete: true }) } };
    const setup = { terrain: 'route-de-foret', commandos: team, expansion: 'NONE' };
    const { id } = await played(squad, [...(log ?? []), end], setup);
    const people = team.map((commando) => ({ name: PEOPLE[commando], character: commando.toLowerCase() }));
    await squad.owner.call('describePlay', { campaignId: id, span: 1, details: { minutes, people } });
  }
  return squad;
}

const count = (fits, games = script) => games.filter(fits).length;
const woundsOf = (commando) =>
  count(
    (each) => each === commando,
    script.flatMap(({ wounds = [] }) => wounds),
  );
const wins = (team) => [count((game) => game.team === team && game.won), count((game) => game.team === team)];

/** Runs in the page. As on a slow phone, the choice comes in the first task after the tap on Clear. */
async function clearThenChoose(select: HTMLSelectElement, value: string) {
  const { port1, port2 } = new MessageChannel();
  const nextTask = new Promise((done) => (port1.onmessage = done));
  port2.postMessage(null);
  [...document.querySelectorAll('button')].find(({ textContent }) => textContent === 'Clear')!.click();
  await nextTask;
  select.value = value;
  select.dispatchEvent(new Event('change', { bubbles: true }));
}

atTheTable('Statistics', (table) => {
  test('five questions are answered one tap from the squad, and lead to entries, views, files and pages', async () => {
    const { squadId, owner } = await playScript(table.server(), 'Night Owls', script);
    const phone = await table.phone({ credential: { squadId, token: owner.token } });
    const main = phone.page.getByRole('main');
    const download = async () => {
      const [file] = await Promise.all([phone.page.waitForEvent('download'), phone.tap(phone.button(/CSV/))]);
      return readFileSync(await file.path(), 'utf8').split('\r\n');
    };
    const expectNoFaults = async () => {
      await phone.settles();
      expect((await Promise.all(Object.values(inspect).map((check) => check(phone.page)))).flat()).toEqual([]);
    };
    await phone.page.goto(`/squads/${squadId}`);

    const [logged, timed] = [count(({ wounds }) => wounds), script.flatMap(({ minutes }) => minutes ?? [])];
    const taps = await phone.tapsFor(async () => {
      await phone.tap(phone.link('Statistics'));
      await phone.sees(
        phone.section('Who is wounded most?'),
        `Medic, with ${woundsOf('MEDIC')} wounds.`,
        `From ${logged} games. Unknown for ${script.length - logged} more.`,
      );
      await phone.sees(
        phone.section('Which team size wins?'),
        `You win ${wins(THREE).join(' in ')} with three and ${wins(TWO).join(' in ')} with two.`,
      );
      await phone.sees(
        phone.section('What raises the alarm?'),
        `Being seen: ${count(({ alarm }) => alarm === 'seen')} of ${count(({ alarm }) => alarm)} alarms.`,
      );
      await phone.sees(
        phone.section('How long does a terrain take?'),
        `A terrain takes ${timed.reduce((sum, each) => sum + each) / timed.length} minutes on average.`,
        `From ${timed.length} games.`,
      );
      // The sheet asks for 8 enemies with one charge of TNT.
      const nearest = Math.max(...script.map(({ tnt = 0 }) => tnt));
      await phone.sees(phone.section('Which challenge came closest?').locator('.answer'), `${nearest} of 8`);
    });
    expect(taps).toBeLessThanOrEqual(3);
    expect(await phone.section('Which team size wins?').locator('svg rect, svg path').count()).toBe(4);

    await phone.tap(phone.link('More: How far have we come?'));
    await phone.sees(phone.heading('Points earned by month'));
    await phone.page.goBack();

    await phone.tap(phone.section('Who is wounded most?').getByRole('link', { name: /^Medic/ }));
    await phone.sees(phone.section(`${woundsOf('MEDIC')} entries`), 'Medic was wounded');
    await phone.tap(phone.link('All about Medic'));
    await phone.sees(main, `Medic has won ${count(({ won }) => won)} of ${script.length} games.`);
    await phone.tap(phone.link('More: Wounds by person'));
    await phone.sees(phone.heading('Wounds by person'));
    await phone.page.reload();
    await phone.sees(main, `${FORMULA} ${woundsOf('MEDIC')} in ${logged} games`);
    await expectNoFaults();
    expect(await download()).toEqual([
      '\ufeffSquad,Person,Wounds,Games,Games left out',
      `Night Owls,'${FORMULA},${woundsOf('MEDIC')},${logged},${script.length - logged}`,
      '',
    ]);

    await phone.tap(phone.text('Filters: Medic'));
    await phone.page.getByRole('combobox', { name: 'Measure' }).evaluate(clearThenChoose, 'WIN_RATE');
    await phone.sees(phone.heading('Win rate by person'));
    expect(phone.page.url()).not.toContain('subject');
    await phone.tap(phone.link(new RegExp(`^Chloé ${wins(THREE).join(' of ')}`)), phone.link('All about Chloé'));
    await phone.sees(main, `Chloé has won ${wins(THREE).join(' of ')} games.`, `${woundsOf('SCOUT')} in 3 games`);
    await expectNoFaults();

    const other = await playScript(table.server(), 'Early Birds', [script[5]]);
    const passes = [
      { squadId, token: owner.token, name: 'Night Owls' },
      { squadId: other.squadId, token: other.owner.token, name: 'Early Birds' },
    ];
    await phone.page.evaluate((json) => localStorage.setItem('debrief.passes', json), JSON.stringify(passes));
    await phone.page.goto(`/squads/${squadId}/v-sabotage/statistics`);
    await phone.tap(phone.link('Squads side by side'));
    await phone.sees(main, `2 commandos · Night Owls ${wins(TWO).join(' of ')}`, '2 commandos · Early Birds 0 of 1');
    await phone.sees(phone.page.getByRole('row', { name: /^Wounds/ }), 'Unknown');
    await expectNoFaults();
    expect((await download()).slice(1)).toEqual([
      'Night Owls,2 commandos,0.5,2,0',
      'Night Owls,3 commandos,0.75,4,0',
      'Early Birds,2 commandos,0,1,0',
      '',
    ]);
  });
});
