import {
  apart,
  board,
  correct,
  counts,
  debriefed,
  drawn,
  eventsOf,
  guide,
  kit,
  layout,
  live,
  move,
  nextTurn,
  override,
  proceed,
  sheet,
  times,
  twins,
  typesOf,
  until,
} from '../../testing/live';

const draw = (token) => ({ drawToken: token });
const play = (token, more = {}) => ({ playToken: { token, ...more } });
const played = (game, ...tokens) => drawn(game, ...tokens).plays(...tokens.map((token) => play(token)));
const stocked = (game, dangerTokens = 5) => game.plays({ correct: { dangerTokens } }, proceed);
const due = (game) =>
  game.view.guide.lines.filter(({ key }) => key === 'vs.guide.draws-due').map(({ params }) => params.count);
const effects = (game) =>
  game.view.guide.lines.flatMap(({ params }) => params?.effect?.key.replace('vs.effect.', '') ?? []);
const dice = (game, commando = 'sniper') => game.plays({ meet: { commando, enemies: 2 } }).events[0].count;
const seen = (commando = 'sniper') => ({ spotted: { commando } });
const sniper = (benefit) => ({ commando: 'sniper', benefit });
const four = { box: [layout({ entrances: 4 })] };

test('vs.tokens.redraw: draws go on for the same entrance until a regular, elite or Ø token comes', () => {
  const game = live().plays({ correct: { dangerTokens: 2, luckTokens: 1 } }, proceed);
  const tokens = ['jam', 'panic', 'regular', 'vigilance', 'blank', 'elite'];
  const entrances = game
    .plays(...tokens.map(draw))
    .moments.slice(-6)
    .map(([{ entrance }]) => entrance);
  expect(entrances).toEqual([1, 1, 1, 2, 2, 3]);
  expect(guide(game)).toContain('redraw');
  expect(live().tries(draw('regular'))).toBeRefused('vs.tokens.redraw');
});

test('vs.tokens.redraw: Debrief’s own draws chain too', () => {
  const game = stocked(
    live({ digital: ['enemy-reserve'], box: [counts({ regular: 3, elite: 0, blank: 0 })] }),
    21,
  ).plays(proceed);
  const tokens = eventsOf(game, 'TokenDrawn');
  expect(tokens.filter(({ token }) => token === 'regular').map(({ entrance }) => entrance)).toEqual([1, 2, 3]);
  expect([tokens.at(-1).token, tokens.length > 3, game.view.tokens.dangerInReserve]).toEqual([
    'regular',
    true,
    24 - tokens.length,
  ]);
});

test('vs.tokens.redraw: a reserve without enemies ends the draws', () => {
  const game = stocked(
    live({ digital: ['enemy-reserve'], box: [counts({ regular: 0, elite: 0, blank: 0 })] }),
    1,
  ).plays(proceed);
  expect(eventsOf(game, 'TokenDrawn').map(({ token }) => token)).toEqual([expect.any(String), null, null, null]);
});

test('vs.tokens.redraw: a token that the log never put in takes an override, and leaves the pile', () => {
  const game = live().plays(proceed);
  expect(game.tries(draw('jam'))).toBeRefused('vs.tokens.redraw');
  expect(game.plays(override(draw('jam'))).view.tokens).toMatchObject({ dangerPile: 20, dangerInReserve: 0 });
});

test('vs.tokens.redraw: an entered count of troops refuses, and an assumed one never', () => {
  const elites = (box) => live({ box: [layout({ entrances: 6 }), ...box] }).plays(proceed, ...times(5, draw('elite')));
  expect(elites([]).tries(draw('elite'))).toBeAccepted();
  expect(elites([counts({ elite: 5 })]).tries(draw('elite'))).toBeRefused('vs.tokens.redraw');
  expect(
    live({ box: [counts({ elite: 0 })] })
      .plays(proceed)
      .tries(override(draw('elite'))),
  ).toBeRefused('vs.tokens.redraw');
});

test('vs.tokens.redraw: the table can say that it was the elite who fell', () => {
  const game = live({ box: [counts({ elite: 1 })] }).plays(proceed, draw('regular'), draw('elite'), {
    blast: { cause: 'other', kills: 1 },
  });
  expect(game.tries(override(draw('elite')))).toBeAccepted();
});

test('vs.tokens.redraw: an entered number of entrances refuses one more draw, and an assumed one does not', () => {
  const placed = (box) => stocked(live({ box })).plays(...times(3, draw('regular')));
  expect(placed([]).plays(draw('jam')).events).toMatchObject([{ entrance: 4 }]);
  expect(placed([layout({ entrances: 3 })]).tries(draw('jam'))).toBeRefused('vs.tokens.redraw');
});

test('vs.tokens.timing: effects wait for the last reinforcement, and the step waits for them', () => {
  const game = stocked(live()).plays(draw('vigilance'), draw('early-move'));
  expect([guide(game).includes('waiting'), effects(game)]).toEqual([true, []]);
  expect(game.tries(play('vigilance'))).toBeRefused('vs.tokens.timing');
  const placed = game.plays(proceed);
  expect([guide(placed).includes('any-order'), dice(placed)]).toEqual([true, 2]);
  expect(placed.tries(play('jam'))).toBeRefused('vs.tokens.timing');
  expect(placed.plays(play('early-move')).tries(proceed)).toBeRefused('vs.tokens.timing');
  expect(placed.plays(play('early-move'), play('vigilance'), proceed).view.phase).toBe('movement');
});

test('vs.tokens.timing: no +1 AP token until the step is over', () => {
  const game = played(live().plays({ bank: 'sniper' }), 'early-move');
  expect(game.tries({ spendBonus: 'sniper' })).toBeRefused('vs.tokens.timing');
  expect(game.plays(proceed).tries({ spendBonus: 'sniper' })).toBeAccepted();
});

test('vs.tokens.timing: a token acts on the terrain that it was drawn for', () => {
  const game = stocked(apart()).plays(proceed, draw('vigilance'), proceed, play('vigilance'));
  expect([dice(game, 'sniper'), dice(game, 'sapper')]).toEqual([2, 3]);
});

test('vs.tokens.stack: copies add up, but New Direction applies once', () => {
  expect(dice(played(live(), 'vigilance', 'vigilance'))).toBe(4);
  const twice = drawn(live(), 'new-direction', 'new-direction').plays(play('new-direction'));
  expect(effects(twice)).toEqual(['new-direction-again']);
  expect(eventsOf(twice.plays(play('new-direction'), proceed), 'EventCardDrawn')).toHaveLength(1);
});

test('vs.tokens.set-aside: a played token stays out until the next terrain’s set-up', () => {
  const game = stocked(live(), 1).plays(draw('jam'), proceed, play('jam'));
  expect([game.view.tokens, guide(game)]).toMatchObject([
    { dangerInReserve: 0, setAside: [{ key: 'vs.token.jam' }] },
    ['set-aside'],
  ]);
  expect(nextTurn(game).plays(proceed).tries(draw('jam'))).toBeRefused('vs.tokens.set-aside');
  const next = game.wins();
  expect(next.view.tokens).toMatchObject({ dangerInReserve: 1, dangerFaceDown: 0, dangerPile: 20, setAside: [] });
  expect(next.plays({ reinforce: {} }, draw('jam')).view.tokens.dangerInReserve).toBe(0);
});

test('vs.tokens.set-aside: an entered count of a kind refuses one more, and an assumed one never', () => {
  const jams = (box) => stocked(live({ box })).plays(...times(4, draw('jam')));
  expect(jams([]).tries(draw('jam'))).toBeAccepted();
  expect(jams([counts({ jam: 4 })]).tries(override(draw('jam')))).toBeRefused('vs.tokens.set-aside');
});

test('vs.parallel: played tokens return only once both twins are won', () => {
  const game = debriefed({ box: [twins] })
    .plays({ correct: { dangerTokens: 1 } }, { reinforce: { terrain: 1 } }, draw('jam'), proceed, play('jam'), proceed)
    .wins({ terrain: 1 });
  expect([game.view.tokens.dangerInReserve, game.wins().view.tokens.dangerInReserve]).toEqual([0, 1]);
});

test.each([[[]], [[seen()]]])(
  'vs.danger.extra-reinforcements: one more per entrance after %j, and these chain',
  (before) => {
    const game = played(live(four).plays(...before), 'extra-reinforcements');
    expect(due(game)).toEqual([4]);
    expect(effects(game.plays(draw('jam'), proceed))).toEqual(['jam']);
  },
);

test('vs.danger.extra-reinforcements: tokens already played stay in force', () => {
  expect(dice(played(live(), 'vigilance', 'extra-reinforcements'))).toBe(3);
});

test('vs.danger.early-move: enemies move now, twice with an officer in Résistance, and again in their step', () => {
  expect(effects(drawn(live({ expansion: 'resistance' }), 'early-move'))).toEqual(['early-move-officer']);
  expect(guide(played(live(), 'early-move').plays(proceed))).toContain('move-enemies');
});

test('vs.danger.new-direction: a fresh card, only if all are stealthy when the enemies move, and only this turn', () => {
  const game = played(live({ digital: ['events'], commandos: ['sniper', 'gander'] }), 'new-direction');
  const moving = game.plays(proceed);
  expect([eventsOf(moving, 'EventCardDrawn'), guide(moving)[0]]).toMatchObject([
    [{ forDirection: true }],
    'new-direction',
  ]);
  for (const other of [
    game.plays(seen(), proceed),
    game.plays(seen('gander'), proceed),
    until(nextTurn(game), 'movement'),
  ]) {
    expect([eventsOf(other, 'EventCardDrawn'), guide(other)[0]]).toEqual([[], 'move-enemies']);
  }
});

test('vs.danger.vigilance: one more die until the end of the turn', () => {
  const game = played(live(), 'vigilance');
  expect([dice(game), dice(until(game, 'attack')), dice(nextTurn(game))]).toEqual([3, 3, 2]);
});

test('vs.danger.jam: one die for each holder of an enemy weapon, which only a 1 discards', () => {
  const game = played(live({ box: [kit('sniper', 'noisy-weapon', 'mp40')] }), 'jam');
  expect(eventsOf(game, 'JamCheckDue')).toMatchObject([{ commando: 'sniper' }]);
  expect(game.tries(proceed)).toBeRefused('vs.danger.jam');
  expect(sheet(game.plays({ checkJam: { die: 1 } })).items).toEqual(['noisy-weapon']);
  expect(sheet(game.plays({ checkJam: { die: 2 } })).items).toEqual(['noisy-weapon', 'mp40']);
});

test('vs.danger.jam: with several enemy weapons, one is chosen', () => {
  const box = [kit('sniper', 'noisy-weapon', 'stg44', 'mg42')];
  const game = played(live({ box }), 'jam');
  for (const weapon of [undefined, 'mp40', 'noisy-weapon'])
    expect(game.tries({ checkJam: { weapon, die: 1 } })).toBeRefused('vs.danger.jam');
  expect(sheet(game.plays({ checkJam: { weapon: 'mg42', jammed: true } })).items).toEqual(['noisy-weapon', 'stg44']);
  const digital = played(live({ box, digital: ['blue-dice'] }), 'jam');
  expect(digital.tries({ checkJam: { weapon: 'mg42', die: 6 } })).toBeRefused('BAD_USER_INPUT');
  expect(eventsOf(digital.plays({ checkJam: { weapon: 'mg42' } }), 'JamChecked')[0].dice).toHaveLength(1);
});

test('vs.luck.second-wind: one -1 AP token less, or one more action before the turn ends', () => {
  const game = drawn(live().plays(correct('sniper', { wounds: 2 })), 'second-wind');
  expect(sheet(game.plays(play('second-wind', sniper('heal')))).wounds).toBe(1);
  const action = game.plays(play('second-wind', sniper('action')));
  expect(action.plays(move('sniper')).tries(move('sniper'))).toBeRefused('vs.turn');
  expect(sheet(nextTurn(action)).actionPoints).toBe(1);
  for (const choice of [{}, sniper('bonus'), { commando: 'sapper', benefit: 'heal' }])
    expect(game.tries(play('second-wind', choice))).toBeRefused('vs.luck.second-wind');
});

test('vs.luck.withdrawal: 4 enemies go back, or fewer, and leave no equipment', () => {
  const game = drawn(live({ digital: ['equipment'] }), 'withdrawal');
  expect(game.plays(play('withdrawal')).events.slice(1)).toEqual([{ type: 'EnemiesWithdrawn', terrain: 1, count: 4 }]);
  expect(game.plays(play('withdrawal', { enemies: 2 })).events[1].count).toBe(2);
  expect(game.tries(play('withdrawal', { enemies: 4 }))).toBeAccepted();
  expect(game.tries(play('withdrawal', { enemies: 5 }))).toBeRefused('vs.luck.withdrawal');
});

test('vs.luck.all-clear: with nobody visible the alarm stops, and commandos can still turn it off once', () => {
  const game = drawn(live().plays(seen(), move('sniper')), 'all-clear');
  expect(game.tries(play('all-clear', sniper('bonus')))).toBeRefused('vs.luck.all-clear');
  const quiet = game.plays(play('all-clear'));
  expect(board(quiet).alarm).toBe(false);
  expect(nextTurn(quiet).plays(seen()).tries({ turnOffAlarm: 'sapper' })).toBeAccepted();
});

test.each(['sapper', 'gander'])('vs.luck.all-clear: with %s visible, a +1 AP token or an action instead', (visible) => {
  const game = drawn(live({ commandos: ['sniper', 'sapper', 'gander'] }).plays(seen(visible)), 'all-clear');
  for (const choice of [{}, sniper('heal')])
    expect(game.tries(play('all-clear', choice))).toBeRefused('vs.luck.all-clear');
  const bonus = game.plays(play('all-clear', sniper('bonus')));
  expect([sheet(bonus).bonusTokens, board(bonus).alarm]).toEqual([1, true]);
  expect(sheet(game.plays(play('all-clear', sniper('action')))).actionPoints).toBe(1);
});

test('vs.luck.closed-entrance: of 4 entrances one goes for good, and of 3 the sledgehammers go instead', () => {
  const game = drawn(live(four), 'closed-entrance', 'closed-entrance');
  const closed = game.plays(play('closed-entrance'));
  expect([effects(game)[0], board(closed).entrances, effects(closed)]).toEqual([
    'closed-entrance',
    3,
    ['sledgehammers'],
  ]);
  const again = closed.plays(play('closed-entrance', { enemies: 2 }));
  expect([again.events[1], due(nextTurn(again).plays(proceed))]).toMatchObject([
    { type: 'EnemiesWithdrawn', count: 2 },
    [3],
  ]);
});

test('vs.luck.panic: a Flee token replaces a Spotted one for good, 4 times at most', () => {
  const game = drawn(live(), ...times(5, 'panic')).plays(...times(4, play('panic')));
  expect([game.events[1], effects(game)]).toMatchObject([{ place: 'reserve' }, ['no-panic']]);
  expect(game.plays(play('panic')).wins().view.tokens.fleeTokens).toBe(4);
});

const onlySpotted = (spotted) => ({
  digital: ['equipment'],
  box: [counts({ grenade: 0, 'first-aid': 0, crowbar: 0, tnt: 0, uniform: 0, mp40: 0, stg44: 0, mg42: 0, spotted })],
});
const kill = { blast: { cause: 'other', kills: 1 } };

test('vs.luck.panic: the discard serves when the reserve has no Spotted token', () => {
  const game = drawn(live(onlySpotted(1)).plays(kill), 'panic', 'panic').plays(play('panic'));
  expect([game.events[1], effects(game)]).toMatchObject([{ place: 'discard' }, ['no-panic']]);
});

test('vs.flee: enemies on its tile go as if eliminated, each leaving equipment', () => {
  expect(live().tries({ flee: { enemies: 2 } })).toBeRefused('vs.flee');
  expect(played(live(), 'panic').plays({ flee: { enemies: 2 } }).events).toMatchObject([
    { type: 'EnemiesEliminated', count: 2, cause: 'flee', loot: true },
    { type: 'FleeTokenDiscarded' },
  ]);
});

test('vs.flee: when Debrief draws one, it is settled at once and then discarded', () => {
  const ready = played(live(onlySpotted(1)), 'panic');
  expect(ready.tries({ flee: { enemies: 1 } })).toBeRefused('vs.flee');
  const game = ready.plays(kill);
  expect([game.tries(proceed).refusal.rule, guide(game)]).toEqual(['vs.flee', ['flee-how']]);
  const fled = game.plays({ flee: { enemies: 0 } });
  expect([board(fled).loose, typesOf(fled.plays(kill))[1]]).toEqual([[], 'EquipmentShuffled']);
});

test.each([
  ['vs.danger.extra-reinforcements', 'extra-reinforcements'],
  ['vs.danger.early-move', 'early-move'],
  ['vs.danger.new-direction', 'new-direction'],
  ['vs.danger.vigilance', 'vigilance'],
  ['vs.danger.jam', 'jam'],
  ['vs.luck.second-wind', 'second-wind'],
  ['vs.luck.withdrawal', 'withdrawal'],
  ['vs.luck.all-clear', 'all-clear'],
  ['vs.luck.closed-entrance', 'closed-entrance'],
  ['vs.luck.panic', 'panic'],
])('%s: the guide says what to do, live or not, and every answer on offer is accepted', (_, token) => {
  const helped = debriefed(four).plays(
    { correct: { dangerTokens: 1, luckTokens: 1 } },
    { reinforce: {} },
    draw(token),
    proceed,
  );
  for (const game of [drawn(live(four), token), helped]) {
    const answers = game.view.options.filter(({ prompted, refusal }) => prompted && !refusal);
    expect([effects(game), answers.length > 0]).toEqual([[token], true]);
    for (const { action } of answers)
      expect(game.plays(action).view.tokens.setAside).toEqual([{ key: `vs.token.${token}` }]);
  }
});

test('vs.turn: reinforcements are asked for only in a debriefed game, one step at a time', () => {
  expect(live().tries({ reinforce: {} })).toBeRefused('vs.turn');
  expect(debriefed().plays({ reinforce: {} }).tries({ reinforce: {} })).toBeRefused('vs.turn');
});

test('vs.challenge.mp40-reinforcements: once chosen, each step says so', () => {
  const step = (modifiers) => live({ modifiers }).plays(proceed);
  const told = (game) => [
    eventsOf(game, 'ReinforcementsCalled')[0].mp40,
    guide(game).includes('vs.check.mp40-reinforcements'),
  ];
  expect([told(step(['mp40-reinforcements'])), told(step([]))]).toEqual([
    [true, true],
    [false, false],
  ]);
});

test.each([
  [{ operations: ['one-eyed-ghost'], modifiers: ['three-dangers'] }, 3],
  [{ operations: ['one-eyed-ghost'], veteran: true }, 3],
  [{ operations: ['one-eyed-ghost'], veteran: true, modifiers: ['three-dangers'] }, 3],
  [{ operations: ['one-eyed-ghost'] }, 0],
  [{ modifiers: ['three-dangers'] }, 0],
])('vs.challenge.three-dangers: %j puts %i in the reserve', (setUp, count) => {
  expect(debriefed(setUp).wins().view.tokens.dangerInReserve).toBe(count);
});
