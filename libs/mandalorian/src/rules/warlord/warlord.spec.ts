import {
  card,
  damages,
  end,
  eventsOf,
  facing,
  harm,
  IG,
  live,
  MANDO,
  override,
  proceed,
  quietTurn,
  resolveEvent,
  reveal,
  toEvent,
  waitsFor,
  winners,
} from '../../testing/missions';

const threePlayers = { mission: 'advanced-4', players: 3, warlord: 2, members: ['ana', 'wes', 'bo'] };
const start = (...names) => live(threePlayers).plays(...names.map(reveal));
const warlordsTurn = (game) => game.plays(...quietTurn).as('wes');
const move = { activate: { does: 'move', enemy: 1 } };
const mobilize = (takesChild = false) => ({ mobilize: { enemy: 1, takesChild } });

test('ma.warlord.turn: it comes in seat order, with no action, event or draw step', () => {
  const game = warlordsTurn(start()).plays({ correct: { slot: 'move', disrupt: 5 } });
  expect(game.view.seats.map(({ character }) => character)).toEqual([MANDO, null, IG]);
  expect(game.tries(override(card('intel')))).toBeRefused('ma.warlord.turn');
  expect(game.as('ana').tries(proceed)).toBeRefused('ma.warlord.turn');
  expect(game.plays(proceed).events).toMatchObject([{ type: 'TurnBegan', seat: 3 }]);
});

test('ma.warlord.not-a-character: the thermal detonator cannot target the Warlord, who makes no event choice', () => {
  const game = start('trooper').plays(...toEvent);
  expect(game.tries(override({ harm: { seat: 2 } }))).toBeRefused('ma.warlord.not-a-character');
  expect(damages(game.plays({ harm: { seat: 3 } }))).toEqual([0, 1]);
  expect(game.as('wes').tries(move)).toBeRefused('ma.warlord.not-a-character');
});

test('ma.warlord.gideon: when an event moves him, the Warlord does it', () => {
  const game = start('gideon').plays(...toEvent, move);
  expect(game.tries({ moveGideon: {} })).toBeRefused('ma.warlord.gideon');
  expect(game.as('wes').plays({ moveGideon: {} }).events[0]).toMatchObject({ how: 'warlord' });
  expect(waitsFor(facing('gideon').plays(move))).toBe('event');
});

test('ma.warlord.child: Gideon takes it only while moving, also from another enemy', () => {
  const game = start('gideon', 'trooper');
  expect(game.tries({ enemyTakesChild: 1 })).toBeRefused('ma.warlord.child');
  const moving = game.plays({ enemyTakesChild: 2 }, ...toEvent, move).as('wes');
  expect(eventsOf(moving.plays({ moveGideon: { takesChild: true } }), 'ChildTaken')).toMatchObject([{ enemy: 1 }]);
  expect(warlordsTurn(game.plays({ pickUpChild: IG })).tries(mobilize(true))).toBeRefused('ma.warlord.child');
  expect(warlordsTurn(start('trooper')).tries(mobilize(true))).toBeRefused('ma.warlord.child');
});

test('ma.warlord.crises: the Warlord picks, and may pick the same option twice', () => {
  const pick = { resolveCrisis: { option: 1 } };
  const game = start().plays(
    { disruptSlot: 'move' },
    { disruptSlot: 'intel' },
    card('move', 4),
    card('intel', 4),
    proceed,
  );
  expect(game.plays(reveal('trooper')).tries(move)).toBeRefused('ma.warlord.crises');
  expect(game.tries(pick)).toBeRefused('ma.warlord.crises');
  expect(game.as('wes').plays(pick).as('ana').plays(resolveEvent).as('wes').tries(pick)).toBeAccepted();
});

test('ma.warlord.mobilize: it triggers no Sabotage, even in the event step', () => {
  const game = start('sabotage')
    .plays({ disruptSlot: 'move' }, ...toEvent)
    .as('wes');
  expect(waitsFor(game.plays(mobilize()))).toBe('crisis');
  expect(game.as('ana').tries(mobilize())).toBeRefused('ma.warlord.mobilize');
  expect(start('sabotage').as('wes').tries(mobilize())).toBeRefused('ma.warlord.mobilize');
});

test('ma.disrupted: on the Warlord’s turn too, it loses a token instead', () => {
  const game = warlordsTurn(start('gideon').plays({ disrupt: 1 }));
  expect(game.tries(mobilize(true))).toBeRefused('ma.disrupted');
  for (const action of [mobilize(), { activate: { does: 'attack', enemy: 1 } }]) {
    expect(eventsOf(game.plays(action), 'EnemyStalled')).toHaveLength(1);
    expect(game.plays(action).view.enemies[0].disrupt).toBe(0);
  }
});

test('ma.advanced.motivation: advanced 4 deals none, and its Warlord wins when the mission fails', () => {
  expect(start().tries({ enterMotivation: { seat: 1, card: 'loyal' } })).toBeRefused('ma.advanced.motivation');
  expect(winners(start().plays(harm(IG, 5)))).toEqual([false, true, false]);
  expect(winners(start().plays(end('won')))).toEqual([true, false, true]);
});
