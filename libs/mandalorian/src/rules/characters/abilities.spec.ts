import {
  card,
  current,
  damages,
  end,
  harm,
  holds,
  IG,
  live,
  MANDO,
  quietTurn,
  resultOf,
  reveal,
  waitsFor,
} from '../../testing/missions';

const selfDestruct = { useAbility: IG };
const thatIsAll = { resolveAbility: true };
const hit = (enemy, amount) => ({ damageEnemy: { enemy, amount } });
const prompted = (game) =>
  game.view.options.filter((option) => option.prompted && !option.refusal).map(({ action }) => action);

test('ma.out-of-action: Self-Destruct asks every device who is hit, until the table says that is all', () => {
  const game = live({ members: ['ana', 'bo'] }).plays(reveal('trooper'));
  expect(game.tries(thatIsAll)).toBeRefused('ma.ability');
  const asking = game.as('bo').plays(selfDestruct);
  for (const member of ['ana', 'bo', 'owner'])
    expect(prompted(asking.as(member))).toEqual([hit(1, 1), harm(MANDO, 1), thatIsAll]);
  const after = asking.plays(hit(1, 2), harm(MANDO, 2));
  expect([waitsFor(after), damages(after), after.view.enemies[0].damage]).toEqual(['self-destruct', [2, 0], 2]);
  expect(waitsFor(after.plays(thatIsAll))).toBe('ma.guide.turn');
});

test('ma.planning: a character hit by Self-Destruct may Defend, and then the question returns', () => {
  const game = live().plays(holds(MANDO, 'defend'), selfDestruct, harm(MANDO, 2));
  expect(waitsFor(game)).toBe('hit');
  const defended = game.plays({ react: { defend: true } });
  expect([waitsFor(defended), damages(defended)]).toEqual(['self-destruct', [1, 0]]);
});

test('ma.all-down: the last one standing deals its damage first, and may meet the objective by it', () => {
  const game = live({ mission: 'advanced-4', characters: [IG] }).plays(reveal('gideon'), selfDestruct, hit(1, 3));
  expect([resultOf(game), game.view.enemies]).toEqual([null, []]);
  const ends = [thatIsAll, end('won'), end('all-down')].map((action) => resultOf(game.plays(action)));
  expect(ends).toEqual(['all-down', 'won', 'all-down']);
});

test.each([IG, MANDO])('ma.ability: damage by the ability of %s does not use up an Attack', (character) => {
  const attacking = live().plays(reveal('trooper'), card('attack', 1));
  const game = attacking.plays({ useAbility: character }, hit(1, 1), thatIsAll);
  expect(waitsFor(game)).toBe('act');
  expect(game.plays({ damageEnemy: { enemy: 1 } }).view.enemies[0].damage).toBe(2);
});

test('ma.ability: outside an Attack, only Self-Destruct asks', () => {
  expect(waitsFor(live().plays({ useAbility: MANDO }))).toBe('ma.guide.turn');
});

test('ma.ability: a script of an earlier release can go on to its next card, or its next mission', () => {
  const game = live().plays(reveal('trooper'), card('attack', 1), { useAbility: MANDO }, hit(1, 1));
  expect(game.tries(card('move'))).toBeAccepted();
  expect(game.plays(thatIsAll).tries(card('move')).refusal).toBeDefined();
  const next = { setUp: { mission: 'story-1' } };
  expect(
    live({ mission: 'advanced-4', characters: [IG] })
      .plays(selfDestruct)
      .tries(next),
  ).toBeAccepted();
  expect(live().plays(selfDestruct).tries(next).refusal).toBeDefined();
});

test('ma.ability: going on with the turn ends the question, as in logs from before it was asked', () => {
  expect(current(live().plays(selfDestruct, ...quietTurn))).toBe(1);
  const attacked = live().plays(reveal('trooper'), card('attack', 2), selfDestruct, { damageEnemy: { enemy: 1 } });
  expect([waitsFor(attacked), attacked.view.enemies[0].damage]).toEqual(['ma.guide.turn', 2]);
});
