import { boxWith, campaign } from '../../testing/game';

const four = ['sniper', 'sapper', 'medic', 'officer'];
const statuses = (game) => game.view.terrains.map(({ status }) => status);
const types = (game) => game.events.map(({ type }) => type);
const win = (report = {}) => ({ debriefTerrain: { result: 'won', ...report } });
const twoOperations = () => campaign({ modes: ['campaign'], operations: ['greatsword', 'silence'] });
const twins = () => campaign({}, { box: boxWith({ operation: { id: 'silence', stages: [[null, null], [null]] } }) });

test('vs.campaign.advance: only a won operation leads to the next', () => {
  const first = twoOperations().wins();
  expect(types(first)).not.toContain('OperationWon');
  expect(first.tries(win({ terrain: 3 }))).toBeRefused('vs.campaign.advance');
  expect(first.wins().events).toContainEqual({ type: 'OperationWon', terrain: 2, operation: 'greatsword' });
  expect(statuses(first.wins())).toEqual(['won', 'won', 'in-play', 'ahead', 'ahead']);
});

test('vs.campaign.advance: the last terrain wins the campaign, and nothing follows', () => {
  const nearly = twoOperations().wins().wins().wins().wins();
  expect([nearly.view.status, nearly.wins().view.status]).toEqual(['playing', 'won']);
  expect(nearly.wins().tries(win())).toBeRefused('vs.campaign.advance');
});

test('vs.campaign.advance: a lost terrain ends the campaign, and earlier challenges stand', () => {
  const game = twoOperations()
    .wins({ claims: ['tnt'] })
    .loses();
  expect(game.view.status).toBe('lost');
  expect(statuses(game)).toEqual(['won', 'lost', 'ahead', 'ahead', 'ahead']);
  expect(game.tries(win())).toBeRefused('vs.campaign.advance');
  expect(game.tries(win({ terrain: 3 }))).toBeRefused('vs.campaign.advance');
  expect(game.medals[0].ticked).toBe(4);
});

test.each([
  [1, ['won', 'in-play', 'ahead']],
  [2, ['in-play', 'won', 'ahead']],
])('vs.parallel: with terrain %i won first, the next stage waits for its twin', (terrain, expected) => {
  const half = twins().wins({ terrain });
  expect(statuses(half)).toEqual(expected);
  expect(half.tries(win({ terrain: 3 }))).toBeRefused('vs.parallel');
  expect(statuses(half.wins())).toEqual(['won', 'won', 'in-play']);
});

test('vs.parallel: with two terrains in play, a debrief must say which', () => {
  expect(twins().view.terrains.map(({ parallel }) => parallel)).toEqual([true, true, false]);
  expect(twins().tries(win())).toBeRefused('BAD_USER_INPUT');
});

test('vs.parallel: a loss leaves the twin unfinished, unless it was won already', () => {
  expect(statuses(twins().loses({ terrain: 1 }))).toEqual(['lost', 'abandoned', 'ahead']);
  expect(statuses(twins().wins({ terrain: 2 }).loses())).toEqual(['lost', 'won', 'ahead']);
});

test('vs.parallel: the survivors of both terrains go on together', () => {
  const game = twins()
    .wins({ terrain: 1, commandos: ['sniper', 'sapper'], eliminated: ['sapper'] })
    .wins({ commandos: ['medic', 'officer'] });
  expect(game.view.terrains[2].commandos).toEqual(['sniper', 'medic', 'officer']);
});

test('vs.parallel: a replacement on one terrain did not begin its twin', () => {
  const game = twins()
    .wins({ terrain: 1, commandos: ['sniper', 'sapper'], eliminated: ['sapper'], replacements: ['scout'] })
    .wins({ claims: ['unhurt-scout'] });
  expect(game.audit('unhurt-scout', 2).verdict).toBe('refuted');
});

test('vs.terrain-end: a win needs a commando who left, and Gander is not one', () => {
  const game = campaign({ commandos: [...four, 'gander'] });
  expect(game.tries(win({ eliminated: four }))).toBeRefused('vs.terrain-end');
  expect(game.tries(win({ eliminated: [...four.slice(1), 'gander'] }))).toBeAccepted();
  expect(game.loses({ eliminated: four }).view.status).toBe('lost');
});

test('vs.terrain-end: a replacement can be the one who leaves', () => {
  expect(campaign().wins({ eliminated: four, replacements: ['scout'] }).view.team).toEqual(['scout']);
});

test.each([
  ['vs.terrain-end', 'a terrain that is over', { terrain: 1 }, 'vs.terrain-end'],
  ['vs.terrain-end', 'a terrain that the game lacks', { terrain: 4 }, 'NOT_FOUND'],
  ['vs.terrain-end', 'a terrain that nobody began', { commandos: [] }, 'BAD_USER_INPUT'],
  ['vs.wounds', 'a fallen commando who begins a terrain', { commandos: four }, 'vs.wounds'],
  ['vs.wounds', 'a fallen commando as a replacement', { replacements: ['sniper'] }, 'vs.wounds'],
  ['vs.wounds', 'a replacement who is in the team', { replacements: ['medic'] }, 'BAD_USER_INPUT'],
  ['vs.wounds', 'the elimination of someone absent', { eliminated: ['scout'] }, 'BAD_USER_INPUT'],
  ['vs.pool', 'a replacement beyond the five', { eliminated: ['medic'], replacements: ['scout', 'bruno'] }, 'vs.pool'],
  ['vs.pool', 'a replacement from an expansion not in play', { replacements: ['spy'] }, 'vs.pool'],
  ['vs.bonus-commandos', 'Aneke as a replacement in a base game', { replacements: ['aneke'] }, 'vs.bonus-commandos'],
])('%s: after the Sniper fell, refuses %s', (_rule, _what, report, refusal) => {
  expect(
    campaign()
      .wins({ eliminated: ['sniper'] })
      .tries(win(report)),
  ).toBeRefused(refusal);
});

test('vs.wounds: a commando joins only in the place of an eliminated one', () => {
  const game = campaign({ commandos: ['sniper', 'sapper', 'gander'] });
  expect(game.tries(win({ replacements: ['scout'] }))).toBeRefused('vs.wounds');
  expect(game.tries(win({ commandos: ['sniper', 'scout'] }))).toBeRefused('vs.wounds');
  expect(game.tries(win({ eliminated: ['gander'], replacements: ['scout'] }))).toBeRefused('vs.wounds');
  expect(game.wins({ eliminated: ['sniper'], replacements: ['scout'] }).view).toMatchObject({
    team: ['sapper', 'gander', 'scout'],
    fallen: ['sniper'],
  });
  expect(game.wins({ eliminated: ['sniper'] }).tries(win({ commandos: ['sapper', 'scout'] }))).toBeAccepted();
});

test('vs.pool: the fallen keep their place in it, so reserves run out', () => {
  expect(campaign().view.reserves).toEqual(expect.arrayContaining(['scout', 'bruno']));
  expect(campaign().view.reserves).not.toContain('spy');
  expect(campaign().wins({ eliminated: ['sniper'], replacements: ['scout'] }).view.reserves).toEqual([]);
});

test('vs.wolf.commando: nobody replaces a Lone Wolf', () => {
  const game = campaign({ modes: ['xp', 'lone-wolf'], commandos: ['scout'] });
  expect(game.tries(win({ eliminated: ['scout'], replacements: ['medic'] }))).toBeRefused('vs.wolf.commando');
});
