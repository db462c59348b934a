import { terrain } from '../games';
import { atTheTable } from '../table';

atTheTable('a double tap', (table) => {
  test('ends one turn, opens one sheet, goes one step on, and a deliberate second tap counts', async () => {
    const game = await terrain(table, undefined, { commandos: ['SNIPER', 'MEDIC', 'SCOUT'] });
    const ana = await game.open();
    await ana.doubleTaps(ana.button('End turn'), 180);
    expect(await game.log()).toEqual(['Sniper ended the turn']);
    await ana.doubleTaps(ana.button('End turn'), 450);
    expect(await game.log()).toHaveLength(2);
    await ana.doubleTaps(ana.button(/^Undo/), 700);
    expect(await game.log()).toEqual([]);

    await ana.button('End turn').focus();
    for (let repeat = 0; repeat < 2; repeat++) await ana.page.keyboard.down('Enter').then(() => ana.reads());
    await ana.page.keyboard.up('Enter');
    expect(await game.log()).toHaveLength(1);

    await ana.doubleTaps(ana.button(/^Move/), 300);
    await ana.tap(ana.inDialog('Close'), ana.button(/^Correct$/), ana.dialog().getByRole('radio', { name: 'Medic' }));
    const wounds = ana.page.getByRole('group', { name: 'Wounds' });
    await ana.doubleTaps(wounds.getByRole('button', { name: 'One more' }), 180);
    expect(await wounds.getByRole('status').innerText()).toBe('2');
    await ana.doubleTaps(ana.inDialog('Cancel'), 300);
    expect(await ana.page.getByRole('dialog').count()).toBe(0);
    expect(await game.log()).toHaveLength(1);

    await ana.goesTo(`/squads/${game.squadId}/v-sabotage/setup/mission`);
    await ana.tap(ana.radio('Green'), ana.button('Next: Team'));
    await ana.doubleTaps(ana.button('Next: Options'), 450);
    expect(ana.page.url()).toMatch(/setup\/orders$/);
  });

  test('does not file the report that it opens', async () => {
    const game = await terrain(table, []);
    const ana = await game.open({}, '');
    await ana.doubleTaps(ana.link(/^Enter the result/), 450);
    expect(await game.log()).toEqual([]);
    await ana.sees(ana.button('Save the result'));
  });
});
