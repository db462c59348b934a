import {
  apart,
  begin,
  board,
  correct,
  debriefed,
  drawn,
  eventsOf,
  kit,
  live,
  move,
  nextTurn,
  override,
  proceed,
  sheet,
  times,
  until,
} from '../../testing/live';

const step = move('sniper');

test('vs.turn: event, commandos, reinforcements, movement and attack, then the next turn', () => {
  let game = debriefed().plays(begin);
  const seen = times(6, 0).map(() => {
    const { turn, phase } = game.view;
    game = game.plays(proceed);
    return `${turn} ${phase}`;
  });
  expect(seen).toEqual(['1 event', '1 commandos', '1 reinforcements', '1 movement', '1 attack', '2 event']);
});

test('vs.turn: one event card for each terrain in play', () => {
  expect(eventsOf(live(), 'EventCardDrawn')).toHaveLength(1);
  expect(eventsOf(apart(), 'EventCardDrawn').map(({ terrain }) => terrain)).toEqual([1, 2]);
});

test.each(['event', 'reinforcements', 'movement', 'attack'])('vs.turn: no commando acts during %s', (phase) => {
  expect(until(live(), phase).tries(step)).toBeRefused('vs.turn');
});

test('vs.turn: the enemy phase comes by itself once all have played', () => {
  const one = live().plays({ endTurn: 'sniper' });
  expect([one.view.phase, one.plays({ endTurn: 'sapper' }).view.phase]).toEqual(['commandos', 'reinforcements']);
});

test('vs.action-points: three each, and three again next turn', () => {
  const spent = live().plays(step, step, step);
  expect(spent.tries(step)).toBeRefused('vs.action-points');
  expect(sheet(nextTurn(spent)).actionPoints).toBe(3);
});

test('vs.action-points: each wound takes one away', () => {
  const game = live().plays({ wound: { commando: 'sniper' } }, step, step);
  expect(game.tries(step)).toBeRefused('vs.action-points');
});

test('vs.action-points: one commando after another, and none twice', () => {
  const started = live().plays(step);
  expect(started.tries(move('sapper'))).toBeRefused('vs.action-points');
  expect(started.plays(step, step).tries(move('sapper'))).toBeAccepted();
  expect(started.plays({ endTurn: 'sniper' }).tries(step)).toBeRefused('vs.action-points');
});

test.each([
  [1, step],
  [1, move('sniper', 'medium')],
  [2, move('sniper', 'medium-unseen')],
  [1, { shoot: { commando: 'sniper', weapon: 'silent-weapon' } }],
  [1, { closeCombat: { commando: 'sniper' } }],
  [1, { use: { commando: 'sniper', item: 'crowbar' } }],
  [1, { unlockTrapDoor: 'sniper' }],
  [1, { leave: 'sniper' }],
  [1, { objective: { commando: 'sniper', stepOnly: true } }],
  [1, { turnOffAlarm: 'sniper' }],
  [1, { bank: 'sniper' }],
  [0, { pickUp: { commando: 'sniper', item: 'grenade' } }],
  [0, { drop: { commando: 'sniper', item: 'crowbar' } }],
  [0, { detonate: { commando: 'sniper' } }],
])('vs.action-points: %i for %j', (cost, action) => {
  const game = live({ box: [kit('sniper', 'silent-weapon', 'crowbar')] });
  const having = (actionPoints) => game.plays(correct('sniper', { actionPoints, alarm: true, armedTnt: 1 }));
  expect(sheet(having(cost).plays(action)).actionPoints).toBe(0);
  if (cost) expect(having(cost - 1).tries(action)).toBeRefused('vs.action-points');
});

test.each([
  { shoot: { commando: 'sniper', weapon: 'mp40' } },
  { use: { commando: 'sniper', item: 'grenade' } },
  { drop: { commando: 'sniper', item: 'grenade' } },
  { detonate: { commando: 'sniper' } },
  { spendBonus: 'sniper' },
])('vs.action-points: nobody uses what is not there: %j', (action) => {
  expect(live().tries(action)).toBeRefused('vs.action-points');
});

test('vs.action-points: a banked token buys a fourth action in a later turn', () => {
  const game = nextTurn(live().plays({ bank: 'sniper' })).plays({ spendBonus: 'sniper' }, ...times(4, step));
  expect(sheet(game)).toMatchObject({ actionPoints: 0, bonusTokens: 0 });
  expect(game.tries(step)).toBeRefused('vs.action-points');
});

test('vs.challenge.no-bonus-ap: once chosen, spending a token takes an override', () => {
  const game = live({ modifiers: ['no-bonus-ap'] }).plays({ bank: 'sniper' });
  expect(game.tries({ spendBonus: 'sniper' })).toBeRefused('vs.challenge.no-bonus-ap');
  expect(game.tries(override({ spendBonus: 'sniper' }))).toBeAccepted();
});

describe('a live log and a debrief', () => {
  const drop = { dropLiveLog: true };

  test('vs.turn: a live log drops to a debrief, never the other way, and the next terrain can be live', () => {
    const game = live().plays({ wound: { commando: 'sniper' } }, drop);
    expect([board(game).log, game.view.turn, sheet(game).wounds]).toEqual(['partial', null, 1]);
    for (const action of [begin, override(begin), step, override(step), drop])
      expect(game.tries(action)).toBeRefused('vs.turn');
    expect(board(game.wins().plays(begin), 2).log).toBe('live');
  });

  test('vs.turn: help that was logged closes the door to a live log, and a correction does not', () => {
    expect(
      debriefed()
        .plays({ wound: { commando: 'sniper' } })
        .tries(begin),
    ).toBeRefused('vs.turn');
    expect(
      debriefed()
        .plays(correct('sniper', { wounds: 1, items: ['tnt'] }))
        .tries(begin),
    ).toBeAccepted();
    expect(live().tries(begin)).toBeRefused('vs.turn');
  });

  test('vs.turn: debriefing a live terrain keeps its eliminations, and its log is no longer complete', () => {
    const game = live()
      .plays({ eliminate: { commando: 'sapper' } })
      .wins({ eliminated: [] });
    expect(board(game)).toMatchObject({ status: 'won', log: 'partial', eliminated: ['sapper'] });
  });

  test('vs.turn: a reinforcement step goes on after the drop', () => {
    const game = drawn(live(), 'vigilance').plays(drop, { playToken: { token: 'vigilance' } }, proceed);
    expect(game.events).toEqual([{ type: 'ReinforcementsEnded' }]);
  });

  test('vs.action-points: without a live log no extra action lingers', () => {
    const dropped = live().plays({ bank: 'sniper' }, { spendBonus: 'sniper' }, drop);
    const favour = { playToken: { token: 'second-wind', commando: 'sniper', benefit: 'action' } };
    const helped = debriefed().plays(
      { correct: { luckTokens: 1 } },
      { reinforce: {} },
      { drawToken: 'second-wind' },
      proceed,
      favour,
    );
    for (const game of [dropped, helped]) expect(sheet(game)).toMatchObject({ actionPoints: 0, mayAct: false });
  });
});
