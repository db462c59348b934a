import { vSabotage } from '../..';
import {
  board,
  counts,
  debriefed,
  eventsOf,
  guide,
  layout,
  live,
  loneWolf,
  move,
  override,
  sheet,
  times,
  twins,
  typesOf,
} from '../../testing/live';

const begin = { beginKeyMoments: true };
const nextTurn = { nextTurn: true };
const seen = (commando, more = {}) => ({ spotted: { commando, ...more } });
const wound = (commando) => ({ wound: { commando } });
const heal = (target) => ({ use: { commando: 'sapper', item: 'first-aid', target } });
const nest = (kills) => ({ shoot: { commando: 'sniper', weapon: 'mg42-nest', kills } });
const dress = (commando, terrain = undefined) => ({ use: { commando, terrain, item: 'uniform' } });
const gain = (card) => [{ objective: {} }, { giveXp: 'sniper' }, { keepXp: { card } }];
const playing = (setUp = {}) => debriefed(setUp).plays(begin);
const menus = (game) => game.view.options.flatMap(({ menu, refusal }) => (refusal ? [] : menu));
const toDraw = (game) => game.view.guide.lines.find(({ key }) => key === 'vs.guide.reinforcements').params.count;

describe('starting', () => {
  test('vs.turn: a game goes to a thinner log midway, never to a fuller one', () => {
    expect(playing().tries(begin)).toBeRefused('vs.turn');
    expect(playing().tries({ beginLiveLog: true })).toBeRefused('vs.turn');
    expect(debriefed().plays(wound('sniper')).tries(begin)).toBeRefused('vs.turn');
    const thinned = live().plays(wound('sniper'), begin, nextTurn);
    expect([thinned.view.turn, thinned.view.phase, board(thinned).log]).toEqual([2, null, 'key-moments']);
    const won = thinned.wins({ complete: true });
    expect([won.audit('unhurt-sniper'), won.audit('unhurt-sapper').verdict]).toEqual([undefined, 'proven']);
  });

  test('vs.turn: the turn button is for key moments only, and moves and phases for a live log only', () => {
    for (const game of [debriefed(), live(), playing().wins()]) expect(game.tries(nextTurn)).toBeRefused('vs.turn');
    for (const action of [move('sniper'), { proceed: true }]) expect(playing().tries(action)).toBeRefused('vs.turn');
  });

  test('vs.crowding: too large a team raises the alarm at once', () => {
    expect([1, 2].map((commandos) => board(playing({ box: [layout({ commandos })] })).alarm)).toEqual([true, false]);
  });
});

describe('during play', () => {
  test('vs.alarm: it tells how many tokens to draw, and the alarm is turned off once', () => {
    const quiet = playing({ box: [layout({ entrances: 4 })] });
    const alarmed = quiet.plays(seen('sniper'));
    const off = alarmed.plays({ turnOffAlarm: 'sniper' });
    expect([quiet, alarmed, off].map(toDraw)).toEqual([4, 8, 4]);
    expect(off.plays(seen('sniper')).tries({ reportAlarm: { on: false } })).toBeRefused('vs.alarm');
    expect(quiet.tries({ reportAlarm: { on: false } })).toBeRefused('vs.alarm');
    expect(alarmed.tries({ reportAlarm: { on: true } })).toBeRefused('vs.alarm');
  });

  test('vs.wounds: Heal, Alarm off and the tokens are offered only when they can matter', () => {
    const later = ['heal', 'alarm-off', 'danger'];
    expect(menus(playing()).filter((menu) => later.includes(menu))).toEqual([]);
    const game = playing().plays(wound('sniper'), seen('sapper'), ...gain('blue-1'));
    expect(menus(game)).toEqual(expect.arrayContaining(later));
    expect(sheet(game.plays(heal('sniper'))).wounds).toBe(0);
  });

  test('vs.action-points: TNT need not be armed first, and a live log still wants it armed', () => {
    expect(board(playing().plays({ detonate: { commando: 'sapper', kills: 8 } })).armedTnt).toBe(0);
    expect(live().tries({ blast: { cause: 'tnt', kills: 8 } })).toBeRefused('vs.action-points');
  });

  test('vs.tokens.set-aside: a token’s effect is shown at once, and the next turn sets it aside', () => {
    const drawn = playing().plays(...gain('blue-1'), { drawToken: 'vigilance' });
    expect(guide(drawn)).toContain('effect');
    for (const game of [drawn, drawn.plays({ playToken: { token: 'vigilance' } })])
      expect(game.plays(nextTurn).state).toMatchObject({ step: null, tokens: { aside: ['vigilance'] } });
    expect(drawn.tries({ drawToken: 'jam' })).toBeRefused('vs.tokens.redraw');
  });

  test('vs.tokens.timing: a token that leaves a choice holds up the next turn', () => {
    const drawn = playing({ ...loneWolf }).plays(seen('sniper'), { drawToken: 'all-clear' });
    expect(drawn.tries(nextTurn)).toBeRefused('vs.tokens.timing');
    expect(board(drawn.plays({ playToken: { token: 'all-clear' } }, nextTurn)).alarm).toBe(false);
  });

  test('vs.alarm: with a digital enemy reserve, the same tap draws for each entrance', () => {
    const game = playing({ digital: ['enemy-reserve'] }).plays(nextTurn, seen('sniper'), nextTurn);
    expect([eventsOf(game, 'TokenDrawn').length, game.view.turn]).toEqual([6, 3]);
    expect(guide(game)).toEqual(times(3, 'entrance'));
  });

  test('vs.turn: with a digital event deck, each turn comes with its card', () => {
    const first = playing({ digital: ['events'] });
    expect([first, first.plays(nextTurn)].map(({ state }) => state.eventDiscard.length)).toEqual([1, 2]);
    expect(guide(first)).toContain('event-card');
  });

  test('vs.parallel: on two terrains, each tap says which', () => {
    const game = playing({ box: [twins] });
    expect(game.tries(seen('sniper'))).toBeRefused('BAD_USER_INPUT');
    const won = game.plays(seen('sniper', { terrain: 2 })).wins({ terrain: 1, commandos: ['sapper'], complete: true });
    expect([won.audit('no-alarm').verdict, won.audit('unhurt-sniper')]).toEqual(['proven', undefined]);
    expect(typesOf(won.plays(nextTurn))).toEqual(['TurnBegan']);
  });

  const falls = (commando, terrain) => ({ eliminate: { commando, terrain } });

  test('vs.parallel: a terrain is won although its commando later fell on the other, unless nobody is left', () => {
    const game = playing({ box: [twins] }).plays(falls('sniper', 2));
    const first = { terrain: 1, commandos: ['sniper'], complete: true };
    expect(game.wins(first).state.terrains[0]).toMatchObject({ status: 'won', commandos: ['sniper'] });
    const nobodyLeft = { ...first, result: 'won', commandos: ['sniper', 'sapper'], eliminated: ['sapper'] };
    expect(game.tries({ debriefTerrain: nobodyLeft })).toBeRefused('vs.terrain-end');
  });

  test('vs.parallel: a replacement who joined on one terrain and fell on the other began neither', () => {
    const joins = { replace: { commando: 'scout', terrain: 1 } };
    const game = playing({ box: [twins] }).plays(falls('sniper', 1), joins, falls('scout', 2));
    for (const told of [{}, { replacements: ['scout'] }])
      expect(game.wins({ terrain: 2, ...told }).state.terrains[1]).toMatchObject({
        commandos: ['sapper'],
        replacements: ['scout'],
      });
  });
});

describe('the closing check', () => {
  const complete = { complete: true };
  const rescues = [...times(3, wound('sniper')), ...times(3, wound('sapper')), heal('sniper'), heal('sapper')];
  const R = { expansion: 'resistance' };
  const onTwin = { ...complete, terrain: 1 };

  test.each([
    ['no-alarm', 'no answer', 'possible', {}, [], {}],
    ['no-alarm', 'a log that stopped', 'possible', {}, [], { complete: false }],
    ['no-alarm', 'a complete log', 'proven', {}, [], complete],
    ['no-alarm', 'an alarm from a card', 'ruled-out', {}, [{ reportAlarm: { on: true } }], complete],
    [
      'tnt',
      'a blast in a log that stopped',
      'proven',
      {},
      [{ blast: { cause: 'tnt', kills: 8 } }],
      { complete: false },
    ],
    ['tnt', 'none in a log that stopped', 'possible', {}, [], { complete: false }],
    ['no-grenade', 'one logged as used', 'ruled-out', {}, [{ use: { commando: 'sniper', item: 'grenade' } }], complete],
    [
      'no-grenade',
      'one logged as held',
      'possible',
      {},
      [{ pickUp: { commando: 'sniper', item: 'grenade' } }],
      complete,
    ],
    [
      'no-bonus-ap',
      'one spent anyway',
      'ruled-out',
      { modifiers: ['no-bonus-ap'] },
      [override({ spendBonus: 'sniper' })],
      complete,
    ],
    ['no-loot', 'no enemy logged', 'possible', { modifiers: ['no-loot'] }, [], complete],
    ['quick-exit', 'no turn tapped', 'possible', {}, [], complete],
    ['quick-exit', 'turns skipped', 'possible', {}, [nextTurn], { ...complete, skipped: ['turns'] }],
    ['quick-exit', 'turn 4', 'proven', {}, times(3, nextTurn), complete],
    ['quick-exit', 'turn 5', 'ruled-out', {}, times(4, nextTurn), {}],
    ['quick-exit', 'the turn corrected to 5', 'ruled-out', {}, [nextTurn, { correct: { turn: 5 } }], complete],
    ['quick-exit', 'a parallel terrain closed in turn 5', 'possible', { box: [twins] }, times(4, nextTurn), onTwin],
    ['mg42-nest', 'one burst and no turn tapped', 'proven', {}, [nest(8)], {}],
    ['mg42-nest', 'two bursts and no turn tapped', 'possible', {}, [nest(4), nest(4)], complete],
    ['mg42-nest', 'two bursts in a tapped turn', 'proven', {}, [nextTurn, nest(4), nest(4)], complete],
    ['mg42-nest', 'a burst in each of two turns', 'ruled-out', {}, [nest(4), nextTurn, nest(4)], complete],
    ['double-rescue', 'no turn tapped', 'possible', {}, rescues, complete],
    ['double-rescue', 'a log that stopped', 'possible', {}, [nextTurn, ...rescues], { complete: false }],
    ['double-rescue', 'a tapped turn', 'proven', {}, [nextTurn, ...rescues], complete],
    ['double-rescue', 'a turn between the two', 'ruled-out', {}, rescues.toSpliced(-1, 0, nextTurn), complete],
    ['unseen-by-dogs', 'dogs not told apart', 'possible', R, [seen('sniper')], { ...complete, skipped: ['dogs'] }],
    [
      'two-uniforms',
      'parallel terrains',
      'possible',
      { box: [twins] },
      [dress('sniper', 1), dress('sapper', 2)],
      onTwin,
    ],
    ['one-with-three-xp', 'no objective logged', 'possible', {}, [], complete],
  ])('vs.challenge.%s: with %s it is %s', (name, _what, standing, setUp, actions, answer) => {
    expect(
      playing(setUp)
        .plays(...actions)
        .wins(answer)
        .prospect(name).standing,
    ).toBe(standing);
  });

  test('vs.challenge.when: a result alone cannot be called complete, nor a terrain in play', () => {
    expect(debriefed().tries({ debriefTerrain: { result: 'won', ...complete } })).toBeRefused('vs.turn');
    expect(
      debriefed()
        .wins()
        .tries({ checkLog: { terrain: 1, ...complete } }),
    ).toBeRefused('vs.turn');
    expect(playing().tries({ checkLog: { terrain: 1, ...complete } })).toBeRefused('vs.challenge.when');
  });

  describe('of a live log', () => {
    const exits = [{ objective: {} }, { leave: 'sniper' }, { leave: 'sapper' }];
    const thin = live({ modes: [] }).plays(...exits);
    const answering = (game, isComplete) => game.plays({ checkLog: { terrain: 1, complete: isComplete } });
    const isThin = (game) => JSON.stringify(game.audit('unhurt-sniper').caveats).includes('thin-log');

    test('vs.challenge.no-alarm: “we stopped logging” takes back what silence proved, and its medal', () => {
      const stopped = answering(thin, false);
      expect([thin.audit('no-alarm').verdict, thin.medals[0].earned]).toEqual(['proven', true]);
      expect([stopped.audits, stopped.medals[0].earned]).toEqual([[], false]);
      const claim = { claim: { terrain: 1, challenges: ['vs.challenge.no-alarm'] } };
      expect(stopped.plays(claim).audit('no-alarm').verdict).toBe('attested');
      expect(answering(stopped, true).audit('no-alarm').verdict).toBe('proven');
    });

    test('vs.challenge.unhurt-sniper: a thin log has a caveat until players vouch for it', () => {
      const [objective, ...leaving] = exits;
      const moved = live({ modes: [] }).plays(objective, move('sniper'), leaving[0], move('sapper'), leaving[1]);
      expect([thin, answering(thin, true), moved].map(isThin)).toEqual([true, false, false]);
    });
  });
});

test('vs.loot: Debrief’s enemy reserve does not run dry for want of logged kills', () => {
  const box = [counts({ regular: 6, elite: 0, blank: 0 }), layout({ entrances: 4 })];
  const game = debriefed({ box, modes: [] }).plays({ chooseDraws: ['enemy-reserve'] }, { beginKeyMoments: true });
  const third = game.plays(nextTurn, nextTurn).plays(nextTurn);
  expect(eventsOf(third, 'TokenDrawn').map(({ token }) => token)).toEqual(times(4, 'regular'));
});

test('vs.stealth: a uniform that the log had not seen is told as used, and not as taken afterwards', () => {
  const game = debriefed().plays({ beginKeyMoments: true }, { use: { commando: 'sniper', item: 'uniform' } });
  expect(vSabotage.describe(game.events, game.state).details.map(({ key }) => key)).toEqual([
    'vs.told.ItemUsed',
    'vs.told.UniformPutOn',
  ]);
});
