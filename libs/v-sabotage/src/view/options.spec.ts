import { campaign } from '../testing/game';
import { debriefed, correct, live, move, twins } from '../testing/live';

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

test('a challenge is lost in play only if it was possible when play began', () => {
  const game = live().plays({ wound: { commando: 'sniper' } });
  expect(game.prospect('unhurt-sniper')).toMatchObject({ standing: 'ruled-out', lostInPlay: true });
  expect(game.prospect('unhurt-spy')).toMatchObject({ standing: 'ruled-out', lostInPlay: false });
  expect(game.prospect('elite-escorts')).toMatchObject({ standing: 'ruled-out', lostInPlay: false });
});

test('a claim in a debriefed game shows no count, since nothing was counted', () => {
  const { verdict, conditions } = campaign()
    .wins({ claims: ['tnt'] })
    .audit('tnt');
  expect([verdict, conditions.filter(({ score }) => score)]).toEqual(['attested', []]);
});

test('the checklist leaves out the decks and tokens that Debrief draws', () => {
  const digital = ['yellow-xp', 'blue-xp', 'events', 'enemy-reserve'];
  const steps = (choices) =>
    campaign({ modes: ['xp', 'lone-wolf'], commandos: ['sniper'], ...choices }).view.checklist.map(({ key }) => key);
  const mixing = ['ghost-events', 'xp-decks', 'danger-pile', 'luck-tokens'].map((step) => `vs.check.${step}`);
  expect(steps({})).toEqual(expect.arrayContaining(mixing));
  expect(steps({ digital }).filter((step) => mixing.includes(step))).toEqual([]);
});

test('vs.parallel: buttons tell twins apart without their operation’s name, however long', () => {
  const twins = [['The Great Heavy Water Plant at Vemork', null]];
  const { view } = debriefed({ box: [{ operation: { id: 'silence', stages: twins } }] });
  const names = [{ name: 'The Great Heavy…t Vemork' }, { place: 2 }];
  expect(view.terrains.map(({ shortName }) => shortName.params)).toEqual(names);
  const buttons = view.options.filter(({ menu }) => menu === 'reinforce');
  expect(buttons.map(({ label }) => label.params.terrain.params)).toEqual(names);
});
