import {
  board,
  counts,
  eventsOf,
  kit,
  live,
  nextTurn,
  override,
  proceed,
  sheet,
  times,
  typesOf,
} from '../../testing/live';

const commando = 'sniper';
const take = (item) => ({ pickUp: { commando, item } });
const armed = { digital: ['equipment'], box: [kit(commando, 'silent-weapon', 'grenade', 'tnt')] };

test.each([
  [[{ shoot: { commando, weapon: 'silent-weapon', kills: 2 } }], 'silent-weapon', 2],
  [[{ closeCombat: { commando } }], 'close-combat', 1],
  [[{ use: { commando, item: 'grenade', kills: 3 } }], 'grenade', 3],
  [[{ use: { commando, item: 'tnt' } }, { detonate: { commando, kills: 4 } }], 'tnt', 4],
])('vs.loot: each enemy that falls to %j leaves one token', (actions, cause, count) => {
  const game = live(armed).plays(...actions);
  expect(eventsOf(game, 'EnemiesEliminated')).toMatchObject([{ cause, count, loot: true }]);
  expect(eventsOf(game, 'LootDrawn')).toHaveLength(count);
});

test('vs.loot: a miss leaves none, and at the table Debrief draws none', () => {
  expect(typesOf(live(armed).plays({ shoot: { commando, weapon: 'silent-weapon' } }))).toEqual(['PointsSpent', 'Shot']);
  expect(typesOf(live().plays({ closeCombat: { commando } })).at(-1)).toBe('EnemiesEliminated');
});

test('vs.loot: an eliminated enemy is back in the reserve', () => {
  const game = nextTurn(live({ box: [counts({ elite: 1 })] }).plays(proceed, { drawToken: 'elite' }));
  expect(game.plays(proceed).tries({ drawToken: 'elite' })).toBeRefused('vs.tokens.redraw');
  expect(game.plays({ closeCombat: { commando } }, proceed).tries({ drawToken: 'elite' })).toBeAccepted();
});

test('vs.loot: an entered count of a token refuses one more, and an assumed one never', () => {
  const holding = (box) => live({ box }).plays(...times(3, take('crowbar')));
  expect(holding([]).tries(take('crowbar'))).toBeAccepted();
  const all = holding([counts({ crowbar: 3 })]);
  expect(all.tries(override(take('crowbar')))).toBeRefused('vs.loot');
  expect(all.plays({ use: { commando, item: 'crowbar' } }).tries(take('crowbar'))).toBeAccepted();
});

test('vs.loot: what one drops, another picks up', () => {
  const dropped = live(armed).plays({ drop: { commando, item: 'tnt' } }, { endTurn: commando });
  const game = dropped.plays({ pickUp: { commando: 'sapper', item: 'tnt' } });
  expect([board(dropped).loose, board(game).loose, sheet(game, 'sapper').items.at(-1)]).toEqual([
    [{ key: 'vs.item.tnt' }],
    [],
    'tnt',
  ]);
});

test('vs.challenge.no-loot: once chosen, enemies leave nothing', () => {
  const game = live({ ...armed, modifiers: ['no-loot'] }).plays({ closeCombat: { commando } });
  expect(game.events.at(-1)).toMatchObject({ type: 'EnemiesEliminated', loot: false });
});

test.each([
  [take('panzerfaust'), 'secret-weapons', 'resistance'],
  [take('binoculars'), 'resistance', 'secret-weapons'],
  [{ blast: { cause: 'goliath', kills: 1 } }, 'secret-weapons', 'resistance'],
  [{ blast: { cause: 'gas-barrel', kills: 1 } }, 'resistance', 'none'],
  [{ spotted: { commando, dog: true } }, 'resistance', 'secret-weapons'],
])('vs.campaign.expansion-setup: %j comes with %s, not with %s', (action, expansion, other) => {
  expect(live({ expansion }).tries(action)).toBeAccepted();
  expect(live({ expansion: other }).tries(action)).toBeRefused('vs.campaign.expansion-setup');
});
