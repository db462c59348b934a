import { mission, terrain } from '../games';
import { atTheTable } from '../table';

const won = { debriefTerrain: { result: 'WON' } };

atTheTable('correcting V-Sabotage', (table) => {
  test('a running game offers what was changed in the box, and each operation asks for more terrains', async () => {
    const setup = { operations: ['wipe', 'green'], modes: ['CAMPAIGN'] };
    const game = await terrain(table, [won], setup, [{ layout: { key: 'wipe/2', objectives: 1, entrances: 3 } }]);
    const ana = await game.open({}, '');
    await ana.tap(ana.text(/^Assumed values/), ana.link('All the values in your box'));
    await ana.sees(ana.section('Operations'));
    await ana.tap(ana.button(/^Correct Wipe$/), ana.inDialog('Parallel').first(), ana.button('Save'));
    await ana.tap(ana.text('Objectives and entrances'), ana.button('Correct Wipe, terrain 2'));
    const objectives = ana.page.getByRole('group', { name: 'Objectives' });
    await ana.tap(objectives.getByRole('button', { name: 'One more' }), ana.button('Save'));
    await ana.sees(ana.text('2 objectives, 3 enemy entrances'));

    await ana.goesTo(`${game.path}/table`);
    await ana.sees(ana.section('Your box has changed'), 'terrain layouts', 'the terrains to play');
    await ana.tap(ana.button('Take the latest values from the box'));
    await ana.sees(ana.text('Objectives 0/2'));
    expect(await ana.section('Your box has changed').count()).toBe(0);

    await ana.goesTo(game.path);
    await ana.sees(ana.section('Route'), 'In parallel', 'Wipe, terrain 4');
    for (let left = 6; left > 0; left--) await game.play(won);
    await ana.sees(ana.section('More terrains to play?'), 'Green is assumed to have 3 terrains');
  });

  test('a slip is struck, claims that clash are named, and the lone survivor says who fell', async () => {
    const ana = await (await terrain(table, [{ wound: { commando: 'SNIPER' } }])).open();
    const wounds = ana.page.getByRole('group', { name: 'Wounds' });
    await ana.tap(ana.button(/^Correct$/), wounds.getByRole('button', { name: 'One fewer' }), ana.button('Save'));
    await ana.tap(ana.button('Yes, it never happened'));
    await ana.justSaw('Sniper was not wounded');

    await ana.tap(ana.link(/^Enter the result/), ...['Sniper unhurt', 'Lone survivor', 'Quick exit'].map(ana.checkbox));
    await ana.sees(ana.page.getByRole('alert'), 'Lone survivor and Quick exit cannot be claimed together');
    expect(await ana.button('Save the result').isDisabled()).toBe(true);
    await ana.tap(ana.checkbox('Quick exit'), ana.button('Save the result'), ana.inDialog('Sniper'));
    await ana.sees(ana.text('Eliminated: Medic'));
    await ana.sees(ana.section('3 boxes ticked'));
    await ana.tap(ana.button('Withdraw a claim'));
    await ana.sees(ana.dialog(), 'The log itself shows “Lone survivor”');
    expect(await ana.inDialog('Lone survivor').count()).toBe(0);
  });
});

atTheTable('correcting The Mandalorian', (table) => {
  test('an amendment gives an earlier moment the token as it was corrected later', async () => {
    const walker = (health) => ({ name: 'Walker', classes: ['BLASTER'], health });
    const actions = [{ beginLiveLog: true }, { reveal: 'threat-1' }, { damageEnemy: { enemy: 1, amount: 2 } }];
    const game = await mission(table, actions, {}, [{ threat: walker(2) }]);
    const entry = { threat: { id: 'threat-1', ...walker(4) } };
    await game.owner.call('editMandalorianBox', { squadId: game.squadId, entry });
    const ana = await game.open({}, '/amend/after/2');
    await ana.tap(ana.button('Take the latest values from the box'), ana.button(/^Apply$/));
    await ana.sees(ana.heading(/^Changed later/));
    await ana.goesTo(`${game.path}/table`);
    await ana.sees(ana.trooper('Walker (1)'), 'Damage 2/4');
  });

  test('on a shared phone a Motivation can still be entered once the live log has begun', async () => {
    const setup = { mission: 'ADVANCED_2', digital: [] };
    const ana = await (await mission(table, [{ takeSeats: [1, 2] }, { beginLiveLog: true }], setup)).open();
    await ana.tap(ana.section('Seats').getByRole('button', { name: 'I am IG-11' }), ana.button(/^More$/));
    await ana.tap(ana.inDialog('Enter the Motivation of IG-11'), ana.inDialog('Traitor'));
    await ana.sees(ana.button('Hold to see your Motivation'));
  });
});
