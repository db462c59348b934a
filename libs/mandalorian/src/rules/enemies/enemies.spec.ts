import {
  CARA,
  card,
  damages,
  eventsOf,
  facing,
  harm,
  holds,
  IG,
  live,
  MANDO,
  override,
  planningDeck,
  resolveEvent,
  reveal,
  stockedBox,
  toEvent,
  totals,
  waitsFor,
} from '../../testing/missions';

const move = (more = { enemy: 1 }) => ({ activate: { does: 'move', ...more } });
const attack = (more = { enemy: 1 }) => ({ activate: { does: 'attack', ...more } });
const inRange = (...characters) => ({ declareRange: { characters } });
const hit = (amount, more = {}) => ({ damageEnemy: { enemy: 1, amount, ...more } });
const discards = (defend) => ({ tellDiscard: { defend } });
const disrupt = { disrupt: 1 };
const wounds = (game) => game.view.enemies.map(({ damage }) => damage);
const movers = (game) => eventsOf(game, 'EnemyMoved').map(({ enemy }) => enemy);

test('ma.enemies: it acts only when an event calls its class, and deals 1 to the nearest', () => {
  expect(live().plays(reveal('trooper')).tries(attack())).toBeRefused('ma.enemies');
  const game = facing('trooper', 'brute');
  expect(movers(game.plays(move({ class: 'melee' })))).toEqual([2]);
  expect(damages(game.plays(attack(), inRange(IG, MANDO)))).toEqual([0, 1]);
  expect(damages(game.plays(attack(), inRange()))).toEqual([0, 0]);
});

test('ma.enemies: an Attack deals its strength, and defeats once damage reaches health', () => {
  const after = (strength) => live().plays(reveal('trooper'), card('attack', strength), hit());
  expect([wounds(after(2)), wounds(after(3))]).toEqual([[2], []]);
});

test.each(['sentry', 'grapple'])('ma.enemies: %s deals 1, unless the enemy is disrupted', (ability) => {
  const game = live().plays(reveal(ability), reveal('trooper'));
  const trigger = (enemy) => ({ trigger: { enemy, character: IG, ability } });
  expect(damages(game.plays(trigger(1)))).toEqual([0, 1]);
  expect(game.tries(trigger(2))).toBeRefused('ma.enemies');
  expect(game.plays(disrupt).tries(trigger(1))).toBeRefused('ma.disrupted');
});

test('ma.enemies: Sabotage disrupts the lowest slot after a move in the event step', () => {
  const game = facing('sabotage').plays(move());
  expect(game.tries({ sabotage: { slot: 'plan' } })).toBeRefused('ma.enemies');
  expect(totals(game.plays({ sabotage: { slot: 'intel' } }))).toEqual([5, 1, 2, 2]);
  expect(waitsFor(facing('sabotage').plays(disrupt, move()))).toBe('event');
});

test('ma.disrupted: it loses a token instead of moving or attacking, and holds 2 at most', () => {
  const game = facing('trooper').plays(disrupt, disrupt);
  expect(game.tries(disrupt)).toBeRefused('ma.disrupted');
  expect(movers(game.plays(move()))).toEqual([]);
  const stalled = game.plays(move(), attack());
  expect([stalled.view.enemies[0].disrupt, waitsFor(stalled)]).toEqual([0, 'event']);
});

test('ma.two-classes: it answers to either class, and once for each event card', () => {
  const game = facing('veteran', 'trooper');
  expect(movers(game.plays(move({ class: 'blaster' })))).toEqual([1, 2]);
  const moved = game.plays(move({ class: 'melee' }));
  expect(movers(moved.plays(move({ class: 'blaster' })))).toEqual([2]);
  const attacked = moved.plays(attack({ class: 'melee' }), inRange(IG));
  expect(attacked.tries(attack())).toBeRefused('ma.two-classes');
  expect(attacked.plays({ correct: { slot: 'intel', disrupt: 5 } }, resolveEvent).tries(attack())).toBeAccepted();
});

describe('Tough', () => {
  const game = live().plays(reveal('tough'));

  test('ma.tough: a Defend blocks 1, and a card is discarded even for a lethal hit', () => {
    expect(wounds(game.plays(hit(3), discards(true)))).toEqual([2]);
    expect(wounds(game.plays(hit(2), discards(false)))).toEqual([2]);
    expect(waitsFor(game.plays(hit(6)))).toBe('strike');
    expect(wounds(game.plays(hit(6), discards(true)))).toEqual([]);
  });

  test('ma.tough: it can block Retaliate', () => {
    const struck = facing('tough').plays(holds(IG, 'retaliate'), attack(), inRange(IG), { react: { retaliate: 2 } });
    expect(wounds(struck.plays(discards(true)))).toEqual([1]);
  });

  test('ma.tough: a digital deck discards its bottom card, and leaves the one put back on top', () => {
    const box = stockedBox(planningDeck({ defend: 20 }));
    const planned = live({ box, members: ['ana', 'bo'], digital: ['planning'] }).plays(card('plan'), {
      plan: { putBack: 'defend' },
    });
    const struck = planned.plays(reveal('tough'), hit(2));
    expect([wounds(struck), struck.view.planningDiscard]).toEqual([[1], ['defend']]);
    expect(eventsOf(struck, 'ToughTried')).toMatchObject([{ fromTop: false }]);
  });

  test('ma.tough.once: of the flamethrower’s two hits of 2, only the first can be blocked', () => {
    const burnt = game.plays(card('attack', 2), hit(2, { times: 2 }), discards(true));
    expect(eventsOf(burnt, 'EnemyDamaged').map(({ count }) => count)).toEqual([1, 2]);
    expect(wounds(burnt)).toEqual([]);
  });

  test('ma.tough.exceptions: no discard when it is disrupted, or the damage is moved onto it', () => {
    for (const struck of [game.plays(disrupt, hit(2)), game.plays(hit(2, { moved: true }))]) {
      expect(wounds(struck)).toEqual([2]);
      expect(struck.tries(discards(true))).toBeRefused('ma.tough.committed');
    }
  });

  test('ma.tough.committed: nothing changes between declaring the damage and the discard', () => {
    for (const action of [hit(1), disrupt, override({ useAbility: MANDO })])
      expect(game.plays(hit(2)).tries(action)).toBeRefused('ma.tough.committed');
  });
});

test('ma.steadfast: only an Intel action cannot move it, and only while it has its abilities', () => {
  const push = (byIntel) => ({ moveEnemy: { enemy: 1, byIntel } });
  const game = live().plays(reveal('steadfast'), card('intel'));
  expect(game.tries(push(true))).toBeRefused('ma.steadfast');
  expect(game.tries(push(false))).toBeAccepted();
  expect(game.plays(disrupt).tries(push(true))).toBeAccepted();
  expect(movers(facing('steadfast').plays(move()))).toEqual([1]);
});

test('ma.hunter: it goes for the least health left, else for the nearest in range', () => {
  const box = stockedBox({ character: { id: MANDO, health: 8 } });
  const game = live({ box, players: 3 }).plays(reveal('hunter'), harm(MANDO, 3), harm(IG, 1), ...toEvent);
  expect(eventsOf(game.plays(move()), 'EnemyMoved')).toMatchObject([{ how: 'hunting', prey: [IG] }]);
  expect(damages(game.plays(attack(), inRange(MANDO, IG)))).toEqual([3, 2, 0]);
  expect(damages(game.plays(attack(), inRange(CARA, MANDO)))).toEqual([3, 1, 1]);
});

test('ma.barrage: it hits everyone in range once, and one disrupt token cancels it all', () => {
  const game = facing('barrage');
  expect(damages(game.plays(attack(), inRange(IG, MANDO)))).toEqual([1, 1]);
  const first = game.plays(attack(), { declareRange: { characters: [IG], more: true } });
  expect(first.tries(inRange(IG))).toBeRefused('ma.barrage');
  expect(damages(first.plays(inRange(MANDO)))).toEqual([1, 1]);
  expect(game.plays(disrupt, attack()).tries(inRange(IG))).toBeRefused('ma.slots');
});

test('ma.barrage: it stops at once when Retaliate defeats the enemy, so the order matters', () => {
  const game = facing('barrage').plays(holds(IG, 'retaliate'), attack());
  const after = (order, retaliate) => damages(game.plays(inRange(...order), { react: { retaliate } }));
  expect(after([IG, MANDO], 3)).toEqual([0, 1]);
  expect(after([IG, MANDO], 2)).toEqual([1, 1]);
  expect(after([MANDO, IG], 3)).toEqual([1, 1]);
});
