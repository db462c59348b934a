import { vSabotage } from '../..';
import { boxWith } from '../../testing/game';
import {
  apart,
  begin,
  board,
  checks,
  correct,
  counts,
  debriefed,
  entering,
  kit,
  layout,
  live,
  move,
  sheet,
  stages,
  typesOf,
} from '../../testing/live';

const adopt = { adoptBox: true };
const adopting = (game, ...entries) => entering(game, ...entries).plays(adopt);
const statuses = (game) => game.view.terrains.map(({ status }) => status);
const green = { operations: ['green'] };
const chain = { modes: ['xp', 'campaign'], operations: ['green', 'wipe'] };
const long = (id) => stages(id, 1, 1, 1, 1);
const enters = (entry, ...before) => vSabotage.box.decide(boxWith(...before), entry);
const grit = { xpCard: { name: 'Grit', colour: 'blue' } };

test('vs.alarm: an entry reaches a running game only when it is adopted, or as a live log begins', () => {
  const game = entering(debriefed(), layout({ entrances: 5 }));
  expect([game, game.plays(adopt), game.plays(begin)].map((each) => board(each).entrances)).toEqual([3, 5, 5]);
});

test('vs.carry-over: an entered kit replaces the assumed one, and leaves what was picked up', () => {
  const game = live().plays({ pickUp: { commando: 'sniper', item: 'tnt' } });
  const adopted = adopting(game, kit('sniper', 'silent-weapon', 'grenade'));
  expect(sheet(adopted).items).toEqual(['tnt', 'silent-weapon', 'grenade']);
  expect(sheet(adopted.plays(adopt)).items).toEqual(sheet(adopted).items);
});

test('vs.carry-over: a commando whose equipment was told is not asked for its kit, nor handed it again', () => {
  const told = debriefed()
    .wins()
    .plays({ carryOver: [{ commando: 'sniper', items: ['silent-weapon'] }] });
  expect(told.view.assumptions.filter(({ kind }) => kind === 'kit').map(({ key }) => key)).toEqual(['sapper']);
  const changesAfter = (entry) => vSabotage.boxUpdate(told.state, entering(told, entry).box).changes;
  expect([kit('sniper', 'tnt'), kit('sapper', 'tnt')].map(changesAfter)).toEqual([[], [{ key: 'vs.part.kits' }]]);
  const adopted = adopting(told, kit('sniper', 'silent-weapon', 'grenade'), kit('sapper', 'tnt'));
  expect([sheet(adopted).items, sheet(adopted, 'sapper').items]).toEqual([['silent-weapon'], ['tnt']]);
});

test('vs.xp.draw: a card can be named in the middle of its draw', () => {
  const game = adopting(debriefed().plays({ objective: {} }, { giveXp: 'sniper' }), grit);
  const { action } = game.view.options.find(({ label }) => label.params?.name === 'Grit');
  expect(sheet(game.plays(action)).cards).toMatchObject([{ colour: 'blue', name: { params: { name: 'Grit' } } }]);
});

test('vs.campaign.advance: an operation that turns out longer goes on, even after its assumed end', () => {
  const game = adopting(debriefed(green).wins().wins().wins(), long('green'));
  expect([game.view.status, statuses(game)]).toEqual(['playing', ['won', 'won', 'won', 'in-play']]);
  expect(game.wins().view.status).toBe('won');
  const chained = adopting(debriefed(chain).wins().wins().wins(), long('green'));
  expect([board(chained, 4), board(chained, 5)]).toMatchObject([
    { operation: 'Green', status: 'in-play' },
    { operation: 'Wipe', status: 'ahead' },
  ]);
});

test('vs.campaign.advance: an operation that turns out shorter is won', () => {
  const game = adopting(debriefed(green).wins().wins(), stages('green', 1, 1));
  expect([game.view.status, typesOf(game).slice(-2)]).toEqual(['won', ['OperationWon', 'CampaignWon']]);
  expect(board(adopting(debriefed(chain).wins(), stages('green', 1)), 2)).toMatchObject({
    operation: 'Wipe',
    status: 'in-play',
  });
});

test('vs.campaign.advance: a live terrain plays on while those ahead change', () => {
  const game = adopting(live(green), stages('green', 1, 2));
  expect([statuses(game), game.view.phase, sheet(game).terrain]).toEqual([
    ['in-play', 'ahead', 'ahead'],
    'commandos',
    1,
  ]);
});

test('vs.campaign.advance: what was played is never laid out anew', () => {
  expect(entering(debriefed(green).wins().wins(), stages('green', 1)).tries(adopt)).toBeRefused('BAD_USER_INPUT');
  expect(entering(apart(), stages('silence', 1, 1, 1)).tries(adopt)).toBeRefused('BAD_USER_INPUT');
  expect(entering(debriefed(green).loses(), long('green')).tries(adopt)).toBeRefused('BAD_USER_INPUT');
});

test('vs.parallel: a terrain not yet played can gain a twin, and keeps its corrections', () => {
  const game = adopting(debriefed(green).plays({ correct: { entrances: 5 } }), stages('green', 2, 1));
  expect([statuses(game), board(game).entrances]).toEqual([['in-play', 'in-play', 'ahead'], 5]);
  expect(vSabotage.span(game.state, 1).caveats).toHaveLength(1);
});

test('vs.challenge.three-dangers: they go in before an operation that turns out long enough, never into one begun', () => {
  const game = debriefed({ ...chain, modifiers: ['three-dangers'] });
  const dangers = (each) => [each.view.tokens.dangerInReserve, checks(each).includes('three-dangers')];
  expect(dangers(adopting(game, long('green')))).toEqual([3, true]);
  const late = adopting(game.plays(begin), long('green'), long('wipe'));
  expect([dangers(late), dangers(late.wins().wins().wins().wins())]).toEqual([
    [0, false],
    [3, true],
  ]);
  expect(dangers(adopting(game, long('green'), long('wipe')).wins().wins().wins().wins())).toEqual([3, false]);
});

test('vs.xp.start: the box takes kinds of token that make 21 dangers and 12 lucks', () => {
  const dangers = (jam) =>
    counts({ 'extra-reinforcements': 4, 'early-move': 4, 'new-direction': 4, vigilance: 4, jam });
  for (const entry of [dangers(5), counts({ panic: 12 })]) expect(enters(entry)).toBeAccepted();
  for (const entry of [dangers(4), dangers(6), counts({ panic: 13 })])
    expect(enters(entry)).toBeRefused('BAD_USER_INPUT');
});

test('vs.xp.start: the box names 32 cards without a medal, each once', () => {
  const named = Array.from({ length: 31 }, (_, index) => ({ xpCard: { name: `Card ${index}`, colour: 'yellow' } }));
  expect(enters(grit, ...named.slice(1))).toBeAccepted();
  expect(enters(grit, ...named)).toBeRefused('BAD_USER_INPUT');
  expect(enters(grit, grit)).toBeRefused('BAD_USER_INPUT');
});

test('vs.wounds: the box refuses a threshold or a terrain that cannot be', () => {
  expect(enters(counts({ 'critical-wounds': 0 }))).toBeRefused('BAD_USER_INPUT');
  expect(enters(layout({ entrances: 2 }, 'silence/4'))).toBeRefused('NOT_FOUND');
});

describe('vs.parallel: a twin that the box gains late', () => {
  const twinned = stages('green', 2, 1, 1);

  test('is played after a terrain that is already won', () => {
    const game = adopting(debriefed(green).wins(), twinned);
    expect(statuses(game)).toEqual(['won', 'in-play', 'ahead', 'ahead']);
    expect(checks(game)).toContain('finish-twin');
    expect([game.wins().wins().view.status, game.wins().wins().wins().view.status]).toEqual(['playing', 'won']);
  });

  test('reopens a game that its last terrain had won', () => {
    const game = adopting(debriefed(green).wins().wins().wins(), stages('green', 1, 1, 2));
    expect([game.view.status, statuses(game)]).toEqual(['playing', ['won', 'won', 'won', 'in-play']]);
    expect(game.wins().view.status).toBe('won');
  });

  test('makes the operation longer when it belongs to an earlier stage', () => {
    const game = adopting(debriefed(green).wins().wins(), twinned);
    expect(game.view.terrains.map(({ stage }) => stage)).toEqual([1, 1, 2, 3]);
    expect(statuses(game)).toEqual(['won', 'won', 'in-play', 'ahead']);
  });

  test('joins a terrain under way, and can be taken out again while nothing is played on it', () => {
    const game = adopting(debriefed(green).plays({ wound: { commando: 'sniper' } }), twinned);
    expect([statuses(game), sheet(game).wounds]).toEqual([['in-play', 'in-play', 'ahead', 'ahead'], 1]);
    expect(statuses(game.wins({ terrain: 1 }))).toEqual(['won', 'in-play', 'ahead', 'ahead']);
    expect(statuses(adopting(game, stages('green', 1, 1)))).toEqual(['in-play', 'ahead']);
  });

  test('joins a live log, where whoever has yet to act chooses a terrain', () => {
    const game = adopting(live(green).plays(move('sniper')), twinned);
    expect([sheet(game), sheet(game, 'sapper')]).toMatchObject([{ terrain: 1, actionPoints: 2 }, { terrain: null }]);
    const entered = game.plays({ endTurn: 'sniper' }, move('sapper', 'small', { terrain: 2 }));
    expect([board(entered, 1), board(entered, 2)]).toMatchObject([
      { commandos: ['sniper'], log: 'live' },
      { commandos: ['sapper'], log: 'partial' },
    ]);
  });
});

describe('what the box holds that a game has not taken', () => {
  const update = (game) => {
    const { changes, obstacles } = vSabotage.boxUpdate(game.state, game.box);
    return [...changes, ...obstacles].map(({ key }) => key.split('.').at(-1));
  };
  const summary = (game) => vSabotage.describe(game.events, game.state).summary;

  test('is listed until it is taken, if this game plays with it', () => {
    const game = entering(debriefed(green), layout({ objectives: 2 }, 'green/3'), long('green'), grit);
    expect([update(game), update(game.plays(adopt))]).toEqual([['xpCards', 'layouts', 'route'], []]);
    expect(update(entering(debriefed(green), layout({ objectives: 2 }), long('wipe'), kit('medic', 'tnt')))).toEqual(
      [],
    );
  });

  test('an operation that can no longer change holds back no other, and is never reported as taken', () => {
    const late = debriefed(chain).wins().wins().wins().wins();
    const game = adopting(late, long('green'), long('wipe'), grit);
    expect(game.view.terrains.map(({ operation }) => operation).join()).toBe('Green,Green,Green,Wipe,Wipe,Wipe,Wipe');
    expect(summary(game).params.parts).toEqual([{ key: 'vs.part.xpCards' }]);
    expect(update(game)).toEqual(['route-played']);
    expect(game.tries(adopt)).toBeRefused('BAD_USER_INPUT');
  });

  test('taking nothing says so', () => {
    expect(summary(debriefed().plays(adopt)).key).toBe('vs.told.box-unchanged');
  });

  test('vs.terrain-end: an objective count that was too high wins the terrain once it is put right', () => {
    const game = live({ box: [layout({ objectives: 2 })] }).plays(
      correct(undefined, { objectivesDone: 1 }),
      { leave: 'sniper' },
      { leave: 'sapper' },
    );
    expect([game, adopting(game, layout({ objectives: 1 }))].map((each) => board(each).status)).toEqual([
      'in-play',
      'won',
    ]);
  });

  test('vs.medal.unlock: a medal’s card follows its name and colour, and stays with its holder', () => {
    const medal = (...cards) => ({ medal: { rank: 1, cards } });
    const earned = debriefed().wins({ claims: ['tnt', 'no-grenade'] });
    const renamed = entering(earned, medal({ name: 'Stamina', colour: 'blue' }));
    expect(update(renamed)).toEqual(['medalCards']);
    for (const action of [adopt, begin]) {
      expect(renamed.plays(action).view.medalCards).toEqual([{ name: 'Stamina', colour: 'blue' }]);
    }
    expect(adopting(earned, medal()).view.medalCards).toEqual([]);
    const held = adopting(earned.plays(correct('sniper', { xpCards: ['medal-1-1'] })), medal());
    expect([sheet(held).cards.length, update(held)]).toEqual([1, []]);
  });
});

test('vs.campaign.advance: each operation that ends on an assumed length is doubted, until the next is played', () => {
  const doubted = (game) => game.view.assumptions.flatMap(({ key, endedOperation }) => (endedOperation ? key : []));
  const second = debriefed(chain).wins().wins();
  const first = second.wins();
  expect([second, first, first.wins(), first.wins().wins().wins()].map(doubted)).toEqual([[], ['green'], [], ['wipe']]);
  expect(doubted(adopting(first, stages('green', 1, 1, 1)))).toEqual([]);
});
