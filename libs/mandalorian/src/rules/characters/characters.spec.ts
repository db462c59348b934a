import {
  card,
  current,
  end,
  harm,
  holds,
  IG,
  live,
  MANDO,
  override,
  planningDeck,
  quietTurn,
  resolveEvent,
  resultOf,
  reveal,
  stockedBox,
  toEvent,
  waitsFor,
  winners,
} from '../../testing/missions';

const carriers = (game) => game.view.figures.map(({ carriesChild }) => carriesChild);
const selfDestruct = { useAbility: IG };

test('ma.defeat: the group loses when damage reaches a character’s health', () => {
  const game = live().plays(harm(IG, 4));
  expect(resultOf(game)).toBeNull();
  expect(resultOf(game.plays({ heal: { character: IG } }, harm(IG, 1)))).toBeNull();
  const lost = game.plays(harm(IG, 1));
  expect([resultOf(lost), winners(lost)]).toEqual(['lost', [false, false]]);
  expect(lost.tries(end('won'))).toBeRefused('ma.mission');
  expect([winners(game.plays(end('won'))), winners(game.plays(end('abandoned')))]).toEqual([
    [true, true],
    [null, null],
  ]);
});

test('ma.child: from mission 2, and neither handed over nor dropped at will', () => {
  expect(live({ mission: 'story-1' }).tries({ pickUpChild: IG })).toBeRefused('ma.child');
  const game = live().plays({ pickUpChild: IG });
  expect(game.tries({ pickUpChild: MANDO })).toBeRefused('ma.child');
  expect(game.plays(reveal('trooper')).tries({ enemyTakesChild: 1 })).toBeRefused('ma.child');
  expect(game.tries({ dropChild: true })).toBeRefused('ma.child');
});

test('ma.child: only an entered sheet keeps it out of a mercenary mission', () => {
  const draft = { mission: 'mercenary-c', board: 1 };
  expect(live(draft).tries({ pickUpChild: IG })).toBeAccepted();
  const box = stockedBox({ mission: { id: 'mercenary-c', child: false } });
  expect(live({ ...draft, box }).tries({ pickUpChild: IG })).toBeRefused('ma.child');
});

test('ma.child: it flees from unblocked damage to its carrier alone', () => {
  const game = live().plays({ pickUpChild: IG }, holds(IG, 'defend'), harm(MANDO, 1));
  const after = (amount) => carriers(game.plays(harm(IG, amount), { react: { defend: true } }));
  expect([after(1), after(2)]).toEqual([
    [false, true],
    [false, false],
  ]);
});

test('ma.ability: once until it is readied, by its own seat, and never on Novice', () => {
  const use = { useAbility: MANDO };
  const game = live({ members: ['ana', 'bo'] });
  expect(game.as('bo').tries(use)).toBeRefused('ma.ability');
  expect(game.plays(use).tries(use)).toBeRefused('ma.ability');
  expect(game.plays(use, { readyAbility: MANDO }).tries(use)).toBeAccepted();
  expect(live({ difficulty: 'novice' }).tries(override(use))).toBeRefused('ma.difficulty');
});

test('ma.ability: for shared characters the current player decides', () => {
  const game = live({ mode: 'shared', members: ['ana', 'bo'] });
  expect(game.tries(selfDestruct)).toBeAccepted();
  expect(game.as('bo').tries(selfDestruct)).toBeRefused('ma.ability');
});

test('ma.out-of-action: IG-11 drops the Child, takes no turn, and nothing affects it', () => {
  const game = live().plays({ pickUpChild: IG }, reveal('hunter'), harm(MANDO, 1), selfDestruct);
  expect([carriers(game), current(game.plays(...quietTurn))]).toEqual([[false, false], 1]);
  for (const action of [harm(IG, 1), { readyAbility: IG }, { pickUpChild: IG }, { correct: { seat: 2 } }])
    expect(game.tries(override(action))).toBeRefused('ma.out-of-action');
  const attacking = game.plays(...toEvent, { activate: { does: 'attack', enemy: 1 } });
  expect(attacking.tries({ declareRange: { characters: [IG] } })).toBeRefused('ma.out-of-action');
});

test('ma.out-of-action: in its own turn, the slots that it filled still resolve', () => {
  const game = live().plays(...quietTurn, card('intel', 4), selfDestruct, { resolveAbility: true });
  expect([waitsFor(game), current(game.plays(resolveEvent))]).toEqual(['event', 1]);
});

describe('corrections', () => {
  const correct = (values) => ({ correct: values });

  test('ma.defeat: corrected damage defeats a character or an enemy like any other', () => {
    const game = live().plays(reveal('trooper'), { enemyTakesChild: 1 });
    expect(resultOf(game.plays(correct({ character: IG, damage: 5 })))).toBe('lost');
    expect(game.plays(correct({ enemy: 1, damage: 3 })).view).toMatchObject({
      enemies: [],
      child: { key: 'ma.name.child-on-board' },
    });
  });

  test('ma.difficulty: no correction turns an ability that Novice lacks, or sets a beacon that is not there', () => {
    expect(live({ difficulty: 'novice' }).tries(correct({ character: IG, abilityUsed: true }))).toBeRefused(
      'ma.difficulty',
    );
    expect(live().tries(correct({ beacon: 1 }))).toBeRefused('BAD_USER_INPUT');
    expect(live({ mission: 'story-3' }).plays(correct({ beacon: 1 })).view.beacon).toBe(1);
  });

  test('ma.planning: no correction hands out more copies than exist, or a digital card', () => {
    const game = live({ box: stockedBox(planningDeck({ defend: 1 })) });
    expect(game.tries(holds(IG, 'defend', 'defend'))).toBeRefused('ma.planning');
    expect(game.plays(holds(IG, 'defend')).tries(holds(MANDO, 'defend'))).toBeRefused('ma.planning');
    expect(live({ members: ['ana', 'bo'], digital: ['planning'] }).tries(holds(IG, 'defend'))).toBeRefused(
      'ma.planning',
    );
  });
});
