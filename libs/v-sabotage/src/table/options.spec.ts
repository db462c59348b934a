import { correct, live, move, twins } from '../testing/live';

const menus = (game) => [...new Set(game.view.options.map(({ menu }) => menu))];
const inMenu = (game, id) => game.view.options.filter(({ menu, actor }) => menu === id && actor === 'sniper');

describe('the options', () => {
  test('a card that is face up can be played while a stealth check waits', () => {
    const holding = live().plays(correct('sniper', { xpCards: ['yellow-1'] }));
    const checking = holding.plays(move('sniper', 'small', { enemies: 2 }));
    expect(menus(checking)).toEqual(['answer', 'play-card']);
    expect(menus(checking.plays(inMenu(checking, 'play-card')[0].action))).toEqual(['answer']);
  });

  test('a commando enters parallel terrains by a menu for each, then moves by one', () => {
    const game = live({ box: [twins] });
    const terrainsOf = (menu) => inMenu(game, menu).map(({ action }) => action.move.terrain);
    expect(['move', 'move:1', 'move:2'].map(terrainsOf)).toEqual([[], [1, 1, 1, 1], [2, 2, 2, 2]]);

    const entered = game.plays(inMenu(game, 'move:2')[0].action);
    expect(['move', 'move:1', 'move:2'].map((menu) => inMenu(entered, menu).length)).toEqual([4, 0, 0]);
  });
});
