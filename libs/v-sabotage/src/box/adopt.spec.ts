import { vSabotage } from '..';
import { boxWith } from '../testing/game';
import {
  begin,
  board,
  checks,
  counts,
  debriefed,
  entering,
  kit,
  layout,
  live,
  sheet,
  stages,
  typesOf,
} from '../testing/live';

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
  expect(entering(live(green), stages('green', 2, 1)).tries(adopt)).toBeRefused('BAD_USER_INPUT');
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
