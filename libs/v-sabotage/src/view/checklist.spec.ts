import { boxWith, campaign } from '../testing/game';

const nameOf = ({ key }) => key.replace('vs.check.', '');
/** The lines among these that the checklist holds, in its order. */
const linesOf = (game, ...names) => game.view.checklist.map(nameOf).filter((name) => names.includes(name));
const countOf = (game, name) => game.view.checklist.find((line) => nameOf(line) === name)?.params.count ?? 0;
const lone = (terrain) => ({ terrain, operations: [] });
const wolf = (setUp, box = undefined) =>
  campaign({ modes: ['xp', 'lone-wolf'], commandos: ['scout'], ...setUp }, { box });
const twins = boxWith({ operation: { id: 'silence', stages: [[null, null], [null]] } });

test.each([
  [{}, []],
  [{ modes: ['xp'] }, ['ghost-events']],
  [{ modes: ['campaign'], operations: ['silence', 'snowflake'] }, ['ghost-events']],
])('vs.modes: Ghost’s events join with any mode, and only then: %j', (setUp, lines) => {
  expect(linesOf(campaign(setUp), 'ghost-events')).toEqual(lines);
});

test.each([
  [['silence', 'snowflake'], []],
  [
    ['silence', 'knighthood'],
    ['expansion', 'terrain', 'barrels'],
  ],
  [
    ['silence', 'atlanteia'],
    ['expansion', 'terrain', 'barrels', 'goliath'],
  ],
  [
    ['atlanteia', 'silence'],
    ['expansion', 'terrain'],
  ],
  [
    ['one-eyed-ghost', 'atlanteia'],
    ['expansion', 'terrain'],
  ],
])('vs.campaign.expansion-setup: the first terrain of %j takes %j', (operations, lines) => {
  const game = campaign({ modes: ['campaign'], operations });
  expect(linesOf(game, 'expansion', 'barrels', 'goliath', ...lines)).toEqual(lines);
});

test('vs.campaign.expansion-setup: a base terrain later in the campaign gets its barrels and nest too', () => {
  const game = campaign({ modes: ['campaign'], operations: ['atlanteia', 'silence'] })
    .wins()
    .wins();
  expect(linesOf(game, 'barrels', 'goliath')).toEqual([]);
  expect(linesOf(game.wins(), 'expansion', 'barrels', 'goliath')).toEqual(['barrels', 'goliath']);
});

describe('a terrain for two', () => {
  const forTwo = { terrain: { id: 'route-de-foret', commandos: 2 } };
  const three = ['sniper', 'sapper', 'medic'];

  test.each([
    [three, ['crowded']],
    [['sniper', 'sapper'], []],
    [['sniper', 'sapper', 'gander'], []],
  ])('vs.crowding: %j give %j', (commandos, lines) => {
    const game = campaign({ ...lone('route-de-foret'), commandos }, { box: boxWith(forTwo) });
    expect(linesOf(game, 'crowded')).toEqual(lines);
  });

  test('vs.crowding: an assumed headcount raises no alarm', () => {
    expect(linesOf(campaign({ ...lone('route-de-foret'), commandos: three }), 'crowded')).toEqual([]);
  });

  test('vs.crowding: it is crowded inside an operation too', () => {
    const box = boxWith(forTwo, { operation: { id: 'green', stages: [['Route de Forêt'], [null]] } });
    expect(linesOf(campaign({ operations: ['green'], commandos: three }, { box }), 'crowded')).toEqual(['crowded']);
  });
});

const allowanceOf = (game) => ['luck-tokens', 'wolf-cards', 'wolf-equipment'].map((name) => countOf(game, name));

test.each([
  [1, 0, 0, 0],
  [2, 2, 1, 1],
  [3, 4, 2, 1],
  [4, 6, 2, 2],
  [5, 8, 3, 2],
  [6, 10, 3, 3],
])('vs.wolf.allowance: meant for %i gives %i luck, %i cards and %i equipment', (commandos, ...allowance) => {
  const box = boxWith(
    { expansions: ['resistance'] },
    { operation: { id: 'green', commandos } },
    { terrain: { id: 'gare', commandos } },
  );
  expect(allowanceOf(wolf({ operations: ['green'] }, box))).toEqual(allowance);
  expect(allowanceOf(wolf(lone('gare'), box))).toEqual(allowance);
});

test('vs.wolf.allowance: it comes once, after the terrain’s set-up, and only to a Lone Wolf', () => {
  expect(linesOf(wolf({}), 'terrain', 'luck-tokens')).toEqual(['terrain', 'luck-tokens']);
  expect(allowanceOf(wolf({}).wins())).toEqual([0, 0, 0]);
  expect(allowanceOf(campaign({ modes: ['xp'] }))).toEqual([0, 0, 0]);
});

test.each([
  ...['snowflake', 'wipe', 'flail', 'victory', 'knighthood', 'steam', 'atlanteia', 'one-eyed-ghost'].map((id) => ({
    operations: [id],
  })),
  ...['base-souterraine', 'route-de-foret', 'tour-eiffel', 'atelier-d-ingenieurs', 'bocage-normand'].map(lone),
  { modes: ['xp', 'campaign', 'lone-wolf'], operations: ['silence', 'snowflake'] },
])('vs.wolf.binome: compulsory for %j', (setUp) => {
  expect(linesOf(wolf(setUp), 'binome')).toEqual(['binome']);
});

test.each([{ operations: ['silence'] }, lone('gare'), { modes: ['xp'], operations: ['snowflake'] }])(
  'vs.wolf.binome: not asked for %j',
  (setUp) => {
    expect(linesOf(wolf(setUp), 'binome')).toEqual([]);
  },
);

test.each([
  [1, 0],
  [2, 0],
  [4, 1],
  [6, 2],
])('vs.wolf.binome: meant for %i, it is granted and leaves %i picks', (commandos, picks) => {
  const game = wolf({ operations: ['wipe'] }, boxWith({ operation: { id: 'wipe', commandos } }));
  expect([linesOf(game, 'binome'), countOf(game, 'wolf-cards')]).toEqual([['binome'], picks]);
});

test.each(['route de foret', "Atelier d'Ingénieurs"])('vs.wolf.binome: a stage typed as %s calls for it', (name) => {
  const box = boxWith({ operation: { id: 'green', stages: [[null], [name]] } });
  expect(linesOf(wolf({ operations: ['green'] }, box), 'binome')).toEqual(['binome']);
});

test('vs.after-terrain: the steps come in the book’s order', () => {
  const steps = [
    'card-on-top',
    'return-tokens',
    'refresh-yellow',
    'discard-equipment',
    'return-enemies',
    'put-away',
    'terrain',
  ];
  expect(linesOf(campaign({ modes: ['xp'] }).wins({ claims: ['double-rescue'] }), ...steps)).toEqual(steps);
});

test('vs.after-terrain: no step for cards or tokens that are not in the game', () => {
  expect(linesOf(campaign().wins(), 'return-tokens', 'refresh-yellow', 'put-away')).toEqual(['put-away']);
});

test('vs.after-terrain: there is nothing to prepare once the game is over', () => {
  expect(campaign().loses().view.checklist).toEqual([]);
  expect(campaign().wins().wins().wins().view.checklist).toEqual([]);
});

test('vs.after-terrain: the three dangers return to the reserve without XP mode too', () => {
  const game = campaign({ operations: ['one-eyed-ghost'], modifiers: ['three-dangers'] });
  expect(linesOf(game.wins(), 'return-tokens')).toEqual(['return-tokens']);
});

// The book lets this set-up meet the three-dangers challenge, so its reserve holds danger tokens.
test('vs.after-terrain: the dangers of One Eyed Ghost on Veteran return to the reserve', () => {
  const game = campaign({ operations: ['one-eyed-ghost'], veteran: true });
  expect(linesOf(game.wins(), 'return-tokens')).toEqual(['return-tokens']);
});

test('vs.parallel: the tokens and the next set-up wait for the twin, and yellow cards do not', () => {
  const steps = ['tokens-wait', 'return-tokens', 'refresh-yellow', 'finish-twin', 'terrain'];
  const game = campaign({ modes: ['xp'] }, { box: twins });
  const half = game.wins({ terrain: 2 });
  expect(linesOf(game, ...steps)).toEqual(['terrain', 'terrain']);
  expect(linesOf(half, ...steps)).toEqual(['tokens-wait', 'refresh-yellow', 'finish-twin']);
  expect(linesOf(half.wins(), ...steps)).toEqual(['return-tokens', 'refresh-yellow', 'terrain']);
});

test('vs.challenge.three-dangers: the tokens are added before the long operation, once', () => {
  const game = campaign({
    modes: ['campaign'],
    operations: ['greatsword', 'one-eyed-ghost'],
    modifiers: ['three-dangers'],
  });
  const games = [game, game.wins(), game.wins().wins(), game.wins().wins().wins()];
  expect(games.map((each) => linesOf(each, 'three-dangers').length)).toEqual([0, 0, 1, 0]);
});

test('vs.challenge.elite-escorts: once chosen, it is part of every terrain’s set-up', () => {
  const game = campaign({ modifiers: ['elite-escorts'] });
  expect([game, game.wins(), campaign()].map((each) => linesOf(each, 'elite-escorts').length)).toEqual([1, 1, 0]);
});
