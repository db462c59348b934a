import { vSabotage } from '../..';
import { TestGame } from '../../testing/game';
import {
  begin,
  board,
  correct,
  counts,
  debriefed,
  entering,
  eventsOf,
  layout,
  live,
  move,
  override,
  proceed,
  sheet,
  times,
} from '../../testing/live';

const step = move('sniper');
const caveats = (game) => vSabotage.span(game.state, 1).caveats;

test('vs.action-points: an override passes a refusal, and stays in sight with its note', () => {
  const game = live().plays(...times(3, step), override(step, 'Sprint'));
  expect(game.events.slice(-2)).toMatchObject([
    { type: 'Moved' },
    { type: 'Overridden', rules: ['vs.action-points'], note: 'Sprint' },
  ]);
  expect([sheet(game).actionPoints, vSabotage.describe(game.events, game.state).summary.key]).toEqual([
    0,
    'vs.told.with-override',
  ]);
  expect(caveats(game.wins())).toEqual([{ key: 'vs.caveat.overrides', params: { count: 1 } }]);
});

test('vs.action-points: an override that was not needed leaves no mark, and holds no other', () => {
  expect(caveats(live().plays(override(step)))).toEqual([]);
  expect(live().tries(override(override(step)))).toBeRefused('BAD_USER_INPUT');
});

test('vs.action-points: an item used by override is taken from the box, if one is left', () => {
  const grenade = override({ use: { commando: 'sniper', item: 'grenade' } });
  expect(eventsOf(live().plays(grenade), 'ItemGained')).toMatchObject([{ from: 'reserve' }]);
  expect(live({ box: [counts({ grenade: 0 })] }).tries(grenade)).toBeRefused('vs.loot');
});

test('vs.terrain-end: an override that wins a terrain is a caveat of that terrain', () => {
  const game = live().plays({ leave: 'sniper' }, override({ endTerrain: { result: 'won' } }));
  expect([board(game).status, game.audit('no-alarm').caveats]).toMatchObject([
    'won',
    expect.arrayContaining([{ key: 'vs.caveat.overrides', params: { count: 1 } }]),
  ]);
});

test('vs.wolf.commando: a set-up inside an override is marked as overridden', () => {
  const setUp = { operations: ['silence'], modes: ['xp', 'lone-wolf'], commandos: ['bruno'] };
  expect(caveats(new TestGame().plays(override({ setUp })))).toEqual([{ key: 'vs.caveat.set-up-overridden' }]);
});

test('vs.wounds: a correction sets values, stays in sight, and logs a wound as a wound', () => {
  const values = { wounds: 2, bonusTokens: 1, actionPoints: 5, uniform: true, items: ['tnt'] };
  const game = live().plays(
    correct('sniper', { ...values, turn: 4, entrances: 5, armedTnt: 1, alarm: true, note: 'Oops' }),
  );
  expect([sheet(game), board(game), game.view.turn]).toMatchObject([
    values,
    { entrances: 5, armedTnt: 1, alarm: true },
    4,
  ]);
  expect([eventsOf(game, 'Wounded').length, game.events.at(-1).note, caveats(game).length]).toEqual([2, 'Oops', 1]);
  expect(sheet(game.plays(correct('sniper', { wounds: 0 }))).wounds).toBe(0);
});

test('vs.action-points: points corrected in the event phase are the points for that turn', () => {
  expect(sheet(debriefed().plays(begin, correct('sniper', { actionPoints: 2 }), proceed)).actionPoints).toBe(2);
});

test('vs.alarm: corrected to visible, a commando raises the alarm and loses its uniform, unless told otherwise', () => {
  const game = live().plays(correct('sniper', { uniform: true }));
  const after = (values) => game.plays(correct('sniper', { visible: true, ...values }));
  const [usual, told] = [after({}), after({ alarm: false, uniform: true })];
  expect([board(usual).alarm, sheet(usual)]).toMatchObject([true, { visible: true, uniform: false }]);
  expect([board(told).alarm, sheet(told)]).toMatchObject([false, { visible: true, uniform: true }]);
});

test('vs.alarm: corrected entrances hold when the box learns the same number', () => {
  const game = entering(live().plays({ correct: { entrances: 5 } }), layout({ entrances: 5 })).plays({
    adoptBox: true,
  });
  expect(board(game).entrances).toBe(5);
});

test('vs.loot: a uniform that is given back comes out of the discard', () => {
  const game = live({ box: [counts({ uniform: 1 })] }).plays(
    ...[true, false, true].map((uniform) => correct('sniper', { uniform })),
  );
  expect(game.tries(correct('sapper', { uniform: true }))).toBeRefused('vs.loot');
});

test('vs.xp.play: a correction turns a yellow card either way', () => {
  const down = live().plays(correct('sniper', { xpCards: ['yellow-1'], faceDownCards: ['yellow-1'] }));
  const play = { playXpCard: { commando: 'sniper', card: 'yellow-1' } };
  expect(down.tries(play)).toBeRefused('vs.xp.play');
  expect(down.plays(correct('sniper', { faceDownCards: [] })).tries(play)).toBeAccepted();
});

test.each([
  ['vs.wounds', { wounds: 4 }, 'vs.wounds'],
  ['vs.wounds', { wounds: -1 }, 'BAD_USER_INPUT'],
  ['vs.wounds', { commando: 'scout', wounds: 1 }, 'BAD_USER_INPUT'],
  ['vs.wounds', { commando: null, wounds: 1 }, 'BAD_USER_INPUT'],
  ['vs.turn', { turn: 0 }, 'BAD_USER_INPUT'],
  ['vs.turn', { turn: 1, wounds: 0, bonusTokens: 0, actionPoints: 3, entrances: 3 }, 'BAD_USER_INPUT'],
  ['vs.xp.start', { dangerTokens: 22 }, 'BAD_USER_INPUT'],
  ['vs.wolf.allowance', { luckTokens: 13 }, 'BAD_USER_INPUT'],
  ['vs.xp.draw', { xpCards: ['blue-1'] }, 'vs.xp.draw'],
  ['vs.xp.draw', { xpCards: ['nothing'] }, 'NOT_FOUND'],
  ['vs.xp.play', { xpCards: ['blue-2'], faceDownCards: ['blue-2'] }, 'vs.xp.play'],
  ['vs.loot', { items: ['tnt', 'tnt'] }, 'vs.loot'],
  ['vs.loot', { armedTnt: 2 }, 'vs.loot'],
  ['vs.stealth', { commando: 'sapper', visible: true }, 'vs.stealth'],
])('%s: not even an override corrects to %j', (_, values, refusal) => {
  const game = live({ box: [counts({ tnt: 1 })] }).plays(correct('sapper', { xpCards: ['blue-1'] }), {
    leave: 'sapper',
  });
  expect(game.tries(override(correct('sniper', values)))).toBeRefused(refusal);
});

test('vs.modes: nothing is corrected that the game does not track', () => {
  expect(debriefed({ modes: [] }).tries(correct('sniper', { xpCards: ['blue-1'] }))).toBeRefused('vs.modes');
  expect(debriefed().tries({ correct: { turn: 2 } })).toBeRefused('vs.turn');
});
