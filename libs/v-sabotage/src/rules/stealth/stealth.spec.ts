import {
  apart,
  board,
  correct,
  counts,
  debriefed,
  eventsOf,
  kit,
  layout,
  live,
  move,
  nextTurn,
  proceed,
  sheet,
  typesOf,
} from '../../testing/live';

const seen = { spotted: { commando: 'sniper' } };
const each = (game) => eventsOf(game, 'ReinforcementsCalled').map((called) => called.each);
const withGander = { commandos: ['sniper', 'sapper', 'gander'] };

test.each([
  [move('sniper', 'small'), false],
  [move('sniper', 'medium-unseen'), false],
  [move('sniper', 'medium'), true],
  [move('sniper', 'large'), true],
  [{ shoot: { commando: 'sniper', weapon: 'silent-weapon' } }, false],
  [{ shoot: { commando: 'sniper', weapon: 'mp40' } }, true],
  [{ shoot: { commando: 'sniper', weapon: 'mg42-nest' } }, true],
  [{ closeCombat: { commando: 'sniper' } }, false],
])('vs.stealth: after %j, visible is %s', (action, visible) => {
  const game = live({ box: [kit('sniper', 'silent-weapon', 'mp40')] }).plays(action);
  expect([sheet(game).visible, board(game).alarm]).toEqual([visible, visible]);
});

test('vs.stealth: only an empty small tile hides a commando again', () => {
  const game = live().plays(seen);
  expect(sheet(game.plays(move('sniper'))).visible).toBe(false);
  expect(sheet(game.plays(move('sniper', 'small', { enemies: 1 }))).visible).toBe(true);
  expect(game.tries(move('sniper', 'medium-unseen'))).toBeRefused('vs.stealth');
});

test.each([move('sniper', 'small', { enemies: 2 }), { meet: { commando: 'sniper', enemies: 2 } }])(
  'vs.stealth: %j forces a check of one die per enemy, failed by a 1 or a 2',
  (action) => {
    const game = live().plays(action);
    const rolls = (...dice) => sheet(game.plays({ checkStealth: { dice } })).visible;
    expect([rolls(3, 6), rolls(6, 2), rolls(1, 5)]).toEqual([false, true, true]);
    expect(sheet(game.plays({ checkStealth: { seen: true } })).visible).toBe(true);
    expect(game.tries({ checkStealth: { dice: [6] } })).toBeRefused('vs.stealth');
    expect(game.tries({ checkStealth: {} })).toBeRefused('BAD_USER_INPUT');
    expect(game.tries(move('sniper'))).toBeRefused('vs.stealth');
  },
);

test('vs.stealth: the squad’s own threshold replaces the assumed one', () => {
  const game = live({ box: [counts({ 'stealth-fails-on': 1 })] }).plays({ meet: { commando: 'sniper', enemies: 1 } });
  expect(sheet(game.plays({ checkStealth: { dice: [2] } })).visible).toBe(false);
});

test('vs.stealth: a visible commando makes no check, and none is answered unasked', () => {
  expect(
    live()
      .plays(seen)
      .tries({ meet: { commando: 'sniper', enemies: 1 } }),
  ).toBeRefused('vs.stealth');
  expect(live().tries({ checkStealth: { seen: false } })).toBeRefused('vs.stealth');
});

test('vs.stealth: a uniform covers a move, until its wearer is seen', () => {
  const covered = move('sniper', 'large', { inUniform: true, enemies: 2 });
  const game = live({ box: [kit('sniper', 'uniform')] });
  expect(game.tries(covered)).toBeRefused('vs.stealth');
  const dressed = game.plays({ use: { commando: 'sniper', item: 'uniform' } }, covered);
  expect(sheet(dressed)).toMatchObject({ visible: false, uniform: true, items: [] });
  expect(sheet(dressed.plays(seen)).uniform).toBe(false);
});

test('vs.alarm: it doubles the reinforcements of its own terrain only', () => {
  expect(each(apart().plays(proceed))).toEqual([1, 1]);
  expect(each(apart().plays(seen, proceed))).toEqual([2, 1]);
  expect(live({ box: [layout({ entrances: 4 })] }).plays(seen, proceed).view.guide.lines[0].params).toMatchObject({
    count: 8,
    entrances: 4,
  });
});

test('vs.alarm: a stealthy commando turns it off, once per terrain', () => {
  expect(live().tries({ turnOffAlarm: 'sapper' })).toBeRefused('vs.alarm');
  const raised = live().plays(seen);
  expect(raised.tries({ turnOffAlarm: 'sniper' })).toBeRefused('vs.alarm');
  const off = raised.plays(move('sniper'), { turnOffAlarm: 'sniper' });
  expect(board(off).alarm).toBe(false);
  expect(nextTurn(off.plays(seen)).tries({ turnOffAlarm: 'sapper' })).toBeRefused('vs.alarm');
});

test('vs.alarm: a debriefed game gets help with a check, and with the reinforcements that follow', () => {
  const game = debriefed().plays({ meet: { commando: 'sniper', enemies: 1 } }, { checkStealth: { dice: [1] } });
  expect(each(game.plays({ reinforce: {} }))).toEqual([2]);
});

test.each([
  [['sniper', 'sapper'], false],
  [['sniper', 'sapper', 'gander'], false],
  [['gander', 'sniper', 'sapper'], false],
  [['sniper', 'sapper', 'medic'], true],
])('vs.crowding: %j on a terrain for two: %s', (commandos, alarm) => {
  const setUp = { commandos, box: [layout({ commandos: 2 })] };
  expect(board(live(setUp)).alarm).toBe(alarm);
  expect(each(debriefed(setUp).plays({ reinforce: {} }))).toEqual([alarm ? 2 : 1]);
});

test('vs.crowding: in a debriefed game the alarm, once off, is not raised by the same crowd', () => {
  const game = debriefed({ box: [layout({ commandos: 1 })] }).plays({ reinforce: {} }, proceed, {
    correct: { alarm: false },
  });
  expect(each(game.plays({ reinforce: {} }))).toEqual([1]);
});

test('vs.crowding: crossing to the twin can crowd it', () => {
  const game = apart({ box: [layout({ commandos: 1 }, 'silence/2')] });
  const crossed = nextTurn(game.plays({ leave: 'sniper' })).plays(move('sniper', 'small', { terrain: 2 }));
  expect([board(game, 2).alarm, board(crossed, 2).alarm, board(crossed, 1).alarm]).toEqual([false, true, false]);
});

test('vs.gander: seen, he raises the alarm and keeps a uniform’s benefits', () => {
  const game = live(withGander).plays({ spotted: { commando: 'gander' } });
  expect([sheet(game, 'gander'), board(game)]).toMatchObject([{ visible: true, uniform: true }, { alarm: true }]);
  expect(typesOf(game)).not.toContain('UniformLost');
  expect(game.tries(move('gander', 'large', { inUniform: true }))).toBeAccepted();
});

test('vs.gander: he puts on no uniform', () => {
  const game = live(withGander).plays(correct('gander', { items: ['uniform'] }));
  expect(game.tries({ use: { commando: 'gander', item: 'uniform' } })).toBeRefused('vs.gander');
});
