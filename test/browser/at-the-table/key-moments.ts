import { terrain } from '../games';
import type { Phone } from '../phone';
import { atTheTable } from '../table';

const begin = { beginKeyMoments: true };
const onCard = (phone: Phone, name: string, what: string) => phone.button(new RegExp(`^${name} · ${what}$`));

async function nextTurn(phone: Phone, turn: number) {
  await phone.tap(phone.button('Next turn'));
  await phone.isTold(`Turn ${turn}`);
}

atTheTable('key moments', (table) => {
  test('a terrain of 7 turns, with 2 sightings, 2 wounds, an XP gain, a danger token and TNT, takes at most 25 taps', async () => {
    const ana = await (await terrain(table, [], { commandos: ['SAPPER', 'MEDIC'] })).open({}, '');
    await ana.sees(ana.text(/^Within reach/), 'No alarm');
    const records = async (happened: string, ...targets: Parameters<Phone['tap']>) => {
      await ana.tap(...targets);
      await ana.justSaw(happened);
    };

    const taps = await ana.tapsFor(async () => {
      await ana.tap(ana.button(/^Play/));
      await ana.isTold('Turn 1', 'draw 3 tokens');
      await nextTurn(ana, 2);
      await records('Medic became visible', onCard(ana, 'Medic', 'Seen'));
      await ana.isTold('draw 6 tokens');
      await nextTurn(ana, 3);
      await records('Medic was wounded', onCard(ana, 'Medic', 'Wound'));
      await records('Sapper gained', ana.button(/^Objective/), ana.button(/^Sapper$/), ana.button('A blue card'));
      await nextTurn(ana, 4);
      await ana.tap(ana.button('A danger token came'), ana.inDialog('Vigilance'));
      await ana.isTold('Stealth checks take one more die');
      await nextTurn(ana, 5);
      await records('9 enemies down', ana.button('Big kill'), ana.inDialog(/^TNT.*: 9/));
      await records('Sapper became visible', onCard(ana, 'Sapper', 'Seen'));
      await nextTurn(ana, 6);
      await records('Medic was wounded', onCard(ana, 'Medic', 'Wound'));
      await nextTurn(ana, 7);
      await ana.tap(ana.link('We’re out'));
      await ana.sees(ana.section('Closing check'), 'Sapper took no wound');
      expect(await ana.section('Closing check').innerText()).not.toContain('may be missing');
      expect(await ana.button('Save the result').isDisabled()).toBe(true);
      await ana.tap(ana.radio('Yes, the log is complete'), ana.checkbox('No grenade'), ana.button('Save the result'));
      await ana.sees(ana.section('Medal earned'), 'Endurance');
    });

    expect(taps).toBeLessThanOrEqual(25);
    for (const title of [/TNT/, /Sapper unhurt/]) await ana.sees(ana.link(title), 'Proven');
    expect(await ana.link(/No grenade/).innerText()).not.toMatch(/proven/i);
    expect(await ana.section(/^Challenges$/).innerText()).not.toMatch(/Medic unhurt|No alarm|Quick exit/);
  });

  test('the table drops the buttons of challenges that the squad has, and queues turns without a network', async () => {
    const claims = ['tnt', 'mg42-nest', 'two-uniforms'].map((name) => `vs.challenge.${name}`);
    const game = await terrain(table, [{ debriefTerrain: { result: 'WON', claims } }, begin]);
    const ana = await game.open();
    await ana.sees(onCard(ana, 'Sniper', 'Seen'));
    await ana.settles();
    expect(await ana.button(/Big kill|Uniform|Heal|Alarm off/).count()).toBe(0);

    await ana.goOffline();
    await ana.tap(ana.button('Next turn'), onCard(ana, 'Sniper', 'Wound'), ana.button('Next turn'));
    await ana.goOnline();
    await ana.isTold('Turn 3');
    await ana.tap(onCard(ana, 'Sniper', 'Heal'));
    await ana.justSaw('Sniper was healed');
  });

  test.each([
    [['XP'], true],
    [[], false],
  ])('the closing check points out an objective that it asked for and never got: %j', async (modes, warns) => {
    const ana = await (await terrain(table, [begin], { modes })).open({}, '/terrains/1/debrief');
    await ana.sees(ana.section('Closing check'), 'The alarm was never raised');
    expect((await ana.section('Closing check').innerText()).includes('0 of 1 objective,')).toBe(warns);
  });

  test('Heal stays where it was when a commando falls into critical condition', async () => {
    const ana = await (await terrain(table, [begin, { wound: { commando: 'SNIPER' } }])).open();
    const buttons = () => ana.trooper('Sniper').getByRole('button').allInnerTexts();
    await ana.tap(onCard(ana, 'Sniper', 'Wound'));
    await ana.sees(ana.trooper('Sniper'), '2 wounds');
    expect(await buttons()).toEqual(['Seen', 'Wound', 'Uniform', 'Heal']);
    await ana.tap(onCard(ana, 'Sniper', 'Wound'));
    await ana.sees(onCard(ana, 'Sniper', 'Eliminated'));
    expect(await buttons()).toEqual(['Seen', 'Eliminated', 'Uniform', 'Heal']);
  });

  test('a line that the rules refuse after someone else’s can still replace it', async () => {
    const game = await terrain(table, [begin]);
    const ana = await game.open();
    await ana.sees(onCard(ana, 'Sniper', 'Seen'));
    await ana.goOffline();
    await ana.tap(ana.button('Next turn'));
    await game.play({ objective: {} });

    await ana.goOnline();
    await ana.tap(ana.button('Play it now'));
    await ana.sees(ana.dialog(), 'Refused', 'who gains the XP card', 'Completed an objective', 'Keep mine as a branch');
    await ana.tap(ana.button('Use mine instead'));
    await ana.justSaw('Saved', 'Turn 2 began');
    expect((await game.log()).join()).not.toContain('objective');
  });

  test('a live log that stopped loses what its silence proved, and the team then says what it carries on', async () => {
    const thin = [{ beginLiveLog: true }, { proceed: true }, { objective: {} }, { giveXp: 'SNIPER' }];
    const exits = [{ keepXp: { card: 'blue-1' } }, { leave: 'SNIPER' }, { leave: 'MEDIC' }];
    const game = await terrain(table, [...thin, ...exits]);
    const ana = await game.open({}, '/terrains/1');
    await ana.sees(ana.section('Closing check'), 'The alarm was never raised');
    await ana.tap(ana.radio('No, we stopped logging'));
    await ana.sees(ana.text('No challenge on this terrain'));

    await ana.tap(ana.button('What do you carry on?'));
    const cards = ana.section('Medic').getByRole('group', { name: 'XP cards' });
    await cards.getByRole('combobox').selectOption('Yellow card 2');
    await ana.tap(ana.button('Save'), ana.link('Carry on'));
    await ana.sees(ana.trooper('Medic'), 'Yellow card 2');
    expect(await ana.button('What do you carry on?').count()).toBe(0);
  });
});
