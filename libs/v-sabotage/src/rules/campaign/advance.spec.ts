import {
  apart,
  begin,
  board,
  correct,
  counts,
  debriefed,
  drawn,
  eventsOf,
  layout,
  live,
  move,
  nextTurn,
  override,
  proceed,
  sheet,
  stages,
  times,
} from '../../testing/live';

const plain = { modes: [] };
const objective = { objective: {} };
const leave = (commando) => ({ leave: commando });
const out = (commando) => ({ eliminate: { commando } });
const won = { endTerrain: { result: 'won' } };
const statuses = (game) => game.view.terrains.map(({ status }) => status);

test('vs.terrain-end: won once the objectives are done and nobody is left on it', () => {
  const one = live(plain).plays(objective, leave('sniper'));
  expect(board(one).status).toBe('in-play');
  expect(board(one.plays(leave('sapper')))).toMatchObject({ status: 'won', log: 'live', eliminated: [] });
  expect(board(one.plays(out('sapper')))).toMatchObject({ status: 'won', eliminated: ['sapper'] });
  expect(board(one.plays(won))).toMatchObject({ status: 'won', eliminated: ['sapper'] });
});

test('vs.terrain-end: not with an objective left', () => {
  const game = live({ ...plain, box: [layout({ objectives: 2 })] }).plays(objective, leave('sniper'), leave('sapper'));
  expect(board(game).status).toBe('in-play');
  expect(game.tries(won)).toBeRefused('vs.terrain-end');
  expect(board(game.plays(objective)).status).toBe('won');
});

test('vs.terrain-end: not until a commando has left, and Gander is not one', () => {
  const game = live({ ...plain, commandos: ['sniper', 'gander'] }).plays(objective, leave('gander'));
  expect(game.tries(override(won))).toBeRefused('vs.terrain-end');
  expect(game.plays(out('sniper')).view.status).toBe('lost');
});

test('vs.terrain-end: lost when all are eliminated, or when players say so', () => {
  const one = live().plays(out('sniper'));
  expect(
    [one, one.plays(out('sapper')), one.plays({ endTerrain: { result: 'lost' } })].map(({ view }) => view.status),
  ).toEqual(['playing', 'lost', 'lost']);
});

test.each([
  ['terrain', {}],
  ['operation', { modes: ['xp', 'campaign'], operations: ['silence', 'snowflake'], box: [stages('silence', 1)] }],
])('vs.carry-over: to the next %s a commando keeps all on its sheet, and the reserve is not rebuilt', (_, setUp) => {
  const kept = { items: ['grenade', 'mp40'], wounds: 1, bonusTokens: 2, uniform: true };
  const game = live(setUp)
    .plays(correct('sniper', { ...kept, xpCards: ['blue-1'], dangerTokens: 2, luckTokens: 1 }))
    .plays(
      objective,
      { giveXp: 'sapper' },
      { keepXp: { card: 'blue-2' } },
      move('sapper', 'large'),
      leave('sapper'),
      leave('sniper'),
      begin,
    );
  expect(sheet(game)).toMatchObject({ ...kept, cards: [{ id: 'blue-1' }], terrain: 2, actionPoints: 2, done: false });
  expect(game.view).toMatchObject({ turn: 1, tokens: { dangerFaceDown: 3, luckFaceDown: 1 } });
  expect([sheet(game, 'sapper').visible, board(game, 2).alarm]).toEqual([false, false]);
});

test('vs.carry-over: the event deck and the Ø tokens stay as they are', () => {
  const first = live({ ...plain, digital: ['events'], box: [counts({ 'base-events': 2, blank: 1 })] });
  const second = first.plays(proceed, { drawToken: 'blank' }).wins().plays(begin, proceed);
  const numbers = [first, second].map((game) => eventsOf(game, 'EventCardDrawn')[0].card.number);
  expect(numbers.sort()).toEqual([1, 2]);
  expect(eventsOf(nextTurn(second), 'EventDeckShuffled')).toHaveLength(1);
  expect(second.plays(proceed).tries({ drawToken: 'blank' })).toBeRefused('vs.tokens.redraw');
});

test('vs.after-terrain: loose equipment is discarded, and enemies return', () => {
  const item = { commando: 'sniper', item: 'tnt' };
  const game = live({ box: [counts({ tnt: 1, elite: 1 })] })
    .plays({ pickUp: item }, { drop: item }, proceed, { drawToken: 'elite' })
    .wins()
    .plays(begin, proceed);
  expect([board(game).loose, game.plays({ pickUp: item }).events.at(-1).from]).toEqual([[], 'discard']);
  expect(game.plays(proceed).tries({ drawToken: 'elite' })).toBeAccepted();
});

test('vs.after-terrain: a token that was drawn returns even if it was never played', () => {
  expect(drawn(live(), 'jam').wins().view.tokens).toMatchObject({ dangerInReserve: 5, dangerFaceDown: 4 });
});

test('vs.parallel: the live log goes on with the twin, and only the finished terrain’s yellow cards turn up', () => {
  const use = (commando, card) => [correct(commando, { xpCards: [card] }), { playXpCard: { commando, card } }];
  const game = apart({ box: [layout({ objectives: 1 })] }).plays(
    ...use('sniper', 'yellow-1'),
    ...use('sapper', 'yellow-2'),
    { correct: { terrain: 1, objectivesDone: 1 } },
    leave('sniper'),
  );
  expect([statuses(game), game.view.turn]).toEqual([['won', 'in-play', 'ahead'], 2]);
  expect(game.view.troopers.map(({ cards: [card] }) => card.faceDown)).toEqual([false, true]);
  expect(eventsOf(game.plays(proceed), 'ReinforcementsCalled')).toMatchObject([{ terrain: 2 }]);
});

test('vs.parallel: an assumed number of objectives does not end a twin by itself', () => {
  const game = apart(plain).plays({ objective: { terrain: 1 } }, leave('sniper'));
  expect([board(game).status, board(game.plays({ endTerrain: { terrain: 1, result: 'won' } })).status]).toEqual([
    'in-play',
    'won',
  ]);
});

test('vs.parallel: the way to the twin is a trap door', () => {
  const cross = move('sniper', 'small', { terrain: 2 });
  expect(apart().tries(cross)).toBeRefused('BAD_USER_INPUT');
  expect(sheet(nextTurn(apart().plays(leave('sniper'))).plays(cross)).terrain).toBe(2);
});

test('vs.ss-tokens: up to 40 replace ordinary enemies, one for one', () => {
  const draws = (ssTokens) => live({ ssTokens, digital: ['enemy-reserve'] }).plays(...times(2, proceed)).events;
  expect(draws(40)).toEqual(draws(0));
  expect(debriefed({ ssTokens: 40 }).view.checklist).toContainEqual({
    key: 'vs.check.ss-tokens',
    params: { count: 40 },
  });
  expect(() => debriefed({ ssTokens: 41 })).toThrow('vs.ss-tokens');
});
