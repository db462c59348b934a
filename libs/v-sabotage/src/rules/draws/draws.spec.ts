import { apart, counts, debriefed, drawn, eventsOf, live, nextTurn, proceed, times } from '../../testing/live';

const gain = [{ objective: {} }, { giveXp: 'sniper' }];
const dice = (game) => eventsOf(game, 'DiceRolled')[0];

test('vs.red-dice: a red die has no 1, and neither has a 7', () => {
  const tells = (faces) => debriefed().tries({ rollDice: faces });
  expect(tells({ redFaces: [2, 3, 4, 5, 6], blueFaces: [1, 6] })).toBeAccepted();
  for (const faces of [{ redFaces: [1] }, { redFaces: [7] }, { blueFaces: [7] }, { blueFaces: [0] }])
    expect(tells(faces)).toBeRefused('vs.red-dice');
});

test('vs.red-dice: Debrief’s red die shows a 6 twice as often, and its blue die is even', () => {
  const { red, blue } = dice(
    debriefed({ digital: ['red-dice', 'blue-dice'] }).plays({ rollDice: { red: 1200, blue: 1200 } }),
  );
  const sixths = (rolled) =>
    [1, 2, 3, 4, 5, 6].map((face) => Math.round(rolled.filter((each) => each === face).length / 200));
  expect([sixths(red), sixths(blue)]).toEqual([
    [0, 1, 1, 1, 1, 2],
    [1, 1, 1, 1, 1, 1],
  ]);
});

describe.each([
  ['vs.xp.draw', 'yellow-xp', gain],
  ['vs.xp.draw', 'blue-xp', gain],
  ['vs.turn', 'events', times(5, proceed)],
  ['vs.loot', 'equipment', [{ blast: { cause: 'other', kills: 3 } }]],
  ['vs.tokens.redraw', 'enemy-reserve', [{ correct: { dangerTokens: 9 } }, proceed, proceed]],
  ['vs.stealth', 'blue-dice', [{ meet: { commando: 'sniper', enemies: 3 } }]],
])('draws', (rule, source, actions) => {
  const outcome = (game) => JSON.stringify(game.plays(...actions).events);
  const bySeed = (digital) => new Set([1, 2, 3, 4].map((seed) => outcome(live({ digital, seed })))).size;

  test(`${rule}: a digital draw of ${source} follows the seed, and one at the table does not`, () => {
    expect([bySeed([source]) > 1, bySeed([])]).toEqual([true, 1]);
  });

  test(`${rule}: ${source} gives the same when played again, whatever else was drawn meanwhile`, () => {
    const game = live({ digital: [source, 'red-dice'] });
    expect([outcome(game), outcome(game.plays({ rollDice: { red: 2 } }))]).toEqual(times(2, outcome(game)));
  });
});

test('vs.red-dice: a roll played again is the same, and the next roll or another seed’s is not', () => {
  const roll = (game) => game.plays({ rollDice: { red: 8 } });
  const game = debriefed({ digital: ['red-dice'] });
  expect(dice(roll(game))).toEqual(dice(roll(game)));
  for (const other of [roll(game), debriefed({ digital: ['red-dice'], seed: 2 })])
    expect(dice(roll(other))).not.toEqual(dice(roll(game)));
});

test('vs.red-dice: each source is drawn one way at a time, and players can switch', () => {
  const [ask, tell] = [{ rollDice: { red: 1 } }, { rollDice: { redFaces: [2] } }];
  const digital = debriefed().plays({ chooseDraws: ['red-dice', 'enemy-reserve'] });
  expect(debriefed().tries(ask)).toBeRefused('BAD_USER_INPUT');
  expect(digital.tries(ask)).toBeAccepted();
  expect(digital.tries(tell)).toBeRefused('BAD_USER_INPUT');
  expect(digital.plays({ reinforce: {} }).tries({ drawToken: 'regular' })).toBeRefused('BAD_USER_INPUT');
});

test('vs.xp.danger-first: neither the view nor the log tells a face-down token or a deck’s order', () => {
  const shown = (seed) => {
    const digital = ['yellow-xp', 'blue-xp', 'events', 'equipment', 'enemy-reserve'];
    const game = debriefed({
      seed,
      digital,
      modes: ['xp', 'lone-wolf'],
      commandos: ['sniper'],
      operations: ['one-eyed-ghost'],
      veteran: true,
    }).plays({ reinforce: {} });
    expect(game.view.tokens).toMatchObject({ dangerFaceDown: 3, luckFaceDown: 6 });
    return JSON.stringify([game.view, game.moments]);
  };
  expect(shown(1)).toBe(shown(2));
});

test('vs.xp.draw: the view lists a deck the same way whatever went under it', () => {
  const game = debriefed();
  const under = game.plays(
    { correct: { commando: 'sniper', xpCards: ['yellow-1'] } },
    { correct: { commando: 'sniper', xpCards: [] } },
  );
  expect(under.view.xpDecks).toEqual(game.view.xpDecks);
});

test.each([
  [{ modes: [] }, { base: 1 }],
  [{}, { base: 1, ghost: 21 }],
  [
    { modes: [], expansion: 'resistance' },
    { base: 1, resistance: 2 },
  ],
])('vs.modes: with %j the event deck is %j, and each card comes once before a shuffle', (setUp, packs) => {
  let game = live({ ...setUp, digital: ['events'], box: [counts({ 'base-events': 1, 'resistance-events': 2 })] });
  const cards = [];
  for (; !eventsOf(game, 'EventDeckShuffled').length; game = nextTurn(game))
    cards.push(eventsOf(game, 'EventCardDrawn')[0].card);
  const deck = Object.entries(packs).flatMap(([pack, size]) =>
    times(size, pack).map((_, index) => `${pack} ${index + 1}`),
  );
  expect(cards.map(({ pack, number }) => `${pack} ${number}`).sort()).toEqual(deck.sort());
});

test('vs.turn: a shuffle never gives both twins the same event card', () => {
  let game = apart({ modes: [], digital: ['events'], box: [counts({ 'base-events': 3 })] });
  for (let turn = 0; turn < 20; turn++, game = nextTurn(game)) {
    expect(new Set(eventsOf(game, 'EventCardDrawn').map(({ card }) => card.number)).size).toBe(2);
  }
});

describe('going over to table draws', () => {
  const digital = ['yellow-xp', 'blue-xp', 'blue-dice', 'enemy-reserve'];
  const atTable = { drawAtTable: true };

  test('vs.xp.draw: in the middle of an XP draw, any real card can be kept', () => {
    const drawing = debriefed({ digital }).plays(...gain);
    const card = ['blue-1', 'blue-2'].find((id) => !drawing.state.tasks[0].drawn.includes(id));
    expect(drawing.tries({ keepXp: { card } })).toBeRefused('vs.xp.draw');
    expect(drawing.plays(atTable, { keepXp: { card } }).view.digital).toEqual([]);
  });

  test('vs.danger.jam: a check that waits takes a real die', () => {
    const armed = live({ digital: ['blue-dice'] }).plays({ correct: { commando: 'sniper', items: ['mp40', 'mg42'] } });
    const jam = drawn(armed, 'jam').plays({ playToken: { token: 'jam' } }, atTable);
    expect(eventsOf(jam.plays({ checkJam: { weapon: 'mp40', die: 1 } }), 'JamChecked')[0].jammed).toBe(true);
  });

  test('vs.campaign.advance: it is never an option, and is refused once the game is over', () => {
    expect(live({ digital }).view.options.filter(({ action }) => action.drawAtTable)).toEqual([]);
    expect(debriefed({ digital }).loses().tries(atTable)).toBeRefused('vs.campaign.advance');
  });
});
