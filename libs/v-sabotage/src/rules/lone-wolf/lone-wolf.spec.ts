import {
  begin,
  cards,
  debriefed,
  entering,
  eventsOf,
  kit,
  live,
  loneWolf,
  move,
  proceed,
  sheet,
  times,
  twins,
  until,
} from '../../testing/live';

const meantFor = (commandos, id = 'green') => ({ operation: { id, commandos } });
const wolf = (commandos, id = 'green', ...box) =>
  debriefed({ ...loneWolf, operations: [id], box: [meantFor(commandos, id), ...box] });
const card = (number) => ({ pickWolfCard: `wolf-${number}` });
const equip = (item, replace = undefined) => ({ pickWolfEquipment: { item, replace } });
const picks = (game) => game.view.guide.lines[0]?.params;
const adopt = { adoptBox: true };

test.each([
  [1, 0, 0, 0],
  [2, 2, 1, 1],
  [3, 4, 2, 1],
  [4, 6, 2, 2],
  [5, 8, 3, 2],
  [6, 10, 3, 3],
])(
  'vs.wolf.allowance: meant for %i, it gives %i luck tokens, %i cards and %i pieces of equipment',
  (count, luck, xp, gear) => {
    const game = wolf(count).plays(...[1, 2, 3].slice(0, xp).map(card), ...times(gear, equip('grenade')));
    expect(game.view.tokens).toMatchObject({ luckInReserve: luck, dangerInReserve: 0 });
    for (const action of [card(4), equip('tnt')]) expect(game.tries(action)).toBeRefused('vs.wolf.allowance');
  },
);

test('vs.wolf.allowance: Lone Wolf cards only, for a Lone Wolf only, and before play begins', () => {
  expect(wolf(4).tries({ pickWolfCard: 'blue-1' })).toBeRefused('vs.wolf.allowance');
  for (const game of [debriefed(), wolf(4).plays(card(1)), wolf(4).plays(begin, { proceed: true })])
    expect(game.tries(card(1))).toBeRefused('vs.wolf.allowance');
});

test('vs.wolf.allowance: a pick forgotten before the live log can be made in its first event phase', () => {
  const game = wolf(4).plays(begin);
  expect(game.view.guide.lines[0].key).toBe('vs.guide.wolf-picks');
  const equipped = game.plays({ pickWolfEquipment: { item: 'grenade' } });
  expect(equipped.prospect('no-grenade').conditions.map(({ finding }) => finding)).toContain('holds');
});

test('vs.wolf.allowance: it follows a headcount that is entered before the first action, and no later', () => {
  const game = debriefed({ ...loneWolf, operations: ['green'] });
  const larger = entering(game.plays(card(1)), meantFor(5)).plays(adopt);
  expect([larger.view.tokens.luckInReserve, picks(larger)]).toEqual([8, { cards: 2, equipment: 2 }]);
  const smaller = entering(game, meantFor(1)).plays(adopt);
  expect([smaller.view.tokens.luckInReserve, picks(smaller)]).toEqual([0, undefined]);
  expect(entering(game.wins(), meantFor(5)).plays(adopt).view.tokens.luckInReserve).toBe(4);
});

test.each(['mg42', 'stg44', 'silent-weapon'])('vs.wolf.equipment: no %s, though an MP40 will do', (item) => {
  expect(wolf(4).tries(equip(item))).toBeRefused('vs.wolf.equipment');
  expect(sheet(wolf(4).plays(equip('mp40'))).items).toContain('mp40');
});

test('vs.wolf.equipment: a pick may replace starting equipment, and nothing else', () => {
  const game = wolf(4, 'green', kit('sniper', 'crowbar', 'tnt')).plays(equip('grenade', 'crowbar'));
  expect(sheet(game).items).toEqual(['tnt', 'grenade']);
  for (const item of ['grenade', 'crowbar'])
    expect(game.tries(equip('uniform', item))).toBeRefused('vs.wolf.equipment');
});

test('vs.wolf.binome: it takes one of the picks, and is granted even with none', () => {
  expect([cards(wolf(4, 'wipe')), picks(wolf(4, 'wipe')).cards]).toEqual([['binome'], 1]);
  expect([cards(wolf(1, 'wipe')), cards(wolf(4))]).toEqual([['binome'], []]);
});

test('vs.wolf.binome: it is granted when a terrain ahead turns out to need it', () => {
  const named = { operation: { id: 'green', stages: [[null], ['Route de Forêt']] } };
  expect(cards(entering(wolf(2).wins(), named).plays(adopt))).toEqual(['binome']);
});

test('vs.wolf.commando: Gander comes along, and the picks go to the commando', () => {
  const game = debriefed({ ...loneWolf, commandos: ['gander', 'sniper'] }).plays(card(1));
  expect([cards(game), cards(game, 'gander')]).toEqual([['wolf-1'], []]);
});

test.each([{ endTurn: 'sniper' }, { leave: 'sniper' }])(
  'vs.wolf.parallel: after %j the enemy phase runs on both terrains',
  (last) => {
    const game = live({ ...loneWolf, box: [twins] }).plays(move('sniper', 'small', { terrain: 1 }), last);
    expect(eventsOf(game, 'ReinforcementsCalled').map(({ terrain }) => terrain)).toEqual([1, 2]);
    expect(until(game, 'movement').view.guide.lines.filter(({ key }) => key === 'vs.guide.move-enemies')).toHaveLength(
      2,
    );
  },
);

test('vs.wolf.parallel: a luck token can be played while the commando is between them', () => {
  const game = live({ ...loneWolf, box: [twins] }).plays(
    move('sniper', 'small', { terrain: 1 }),
    { leave: 'sniper' },
    { drawToken: 'second-wind' },
    proceed,
    proceed,
  );
  const favoured = game.plays({ playToken: { token: 'second-wind', commando: 'sniper', benefit: 'action' } });
  expect(sheet(favoured.plays(move('sniper', 'small', { terrain: 2 }))).terrain).toBe(2);
});
