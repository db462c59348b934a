import { boxWith, TestGame } from '../testing/game';
import { end, live, reveal, setUp } from '../testing/missions';
import { mandalorian } from '..';

const auditOf = (game, name) => game.audits.findLast(({ challenge }) => challenge === `ma.challenge.${name}`);
const boxes = (game, name) =>
  game.audits
    .filter(({ challenge, verdict }) => challenge === `ma.challenge.${name}` && verdict === 'proven')
    .map(({ box }) => box);
const debrief = (mission, result = 'won', more = {}) => ({ setUp: { mission, outcome: { result }, ...more } });
const series = (...actions) => new TestGame().plays(...actions);
const stories = (...marks) => marks.map((mark) => debrief(`story-${mark}`));
const slay = { damageEnemy: { enemy: 1, amount: 3 } };

/** A near miss earns nothing, and claiming it is refuted. */
function expectMiss(game, name) {
  expect(auditOf(game, name)).toBeUndefined();
  const claim = { mission: game.view.missions.length, challenges: [`ma.challenge.${name}`] };
  expect(auditOf(game.plays({ claim }), name).verdict).toBe('refuted');
}

test.each([
  [
    'share-the-load',
    { mission: 'story-3', mode: 'shared' },
    null,
    [{ mission: 'story-2' }, { mode: 'sandbox' }],
    'lost',
  ],
  ['share-the-load', { mission: 'story-4', players: 1 }, null, [{ players: 2 }], 'abandoned'],
  ...[1, 2, 3, 4].map((mark) => [
    `mission-${mark}-bis`,
    { mission: `story-${mark}`, bis: true },
    null,
    [{ bis: false }, { mission: `story-${(mark % 4) + 1}` }],
    'lost',
  ]),
  [
    'expert-bounty-hunter',
    { mission: 'story-2', difficulty: 'expert' },
    '2',
    [{ difficulty: 'veteran' }, { mission: 'advanced-2' }],
    'lost',
  ],
  ['trust-no-one', { mission: 'advanced-1' }, '1', [{ mission: 'story-1', bis: true }], 'abandoned'],
  [
    'legendary-mercenary',
    { mission: 'mercenary-c', board: 2 },
    '2C',
    [{ mission: 'story-2', board: null }],
    'abandoned',
  ],
])('ma.challenge.%s: earned by %j, and not by its near misses', (name, draft, box, misses, badEnd) => {
  expect(auditOf(live(draft).plays(end('won')), name)).toMatchObject({ verdict: 'proven', box, evidence: [1, 3] });
  expectMiss(live(draft).plays(end(badEnd)), name);
  for (const miss of misses) expectMiss(live({ ...draft, ...miss }).plays(end('won')), name);

  expect(auditOf(setUp(draft).plays(end('won')), name)).toMatchObject({ verdict: 'proven', box, evidence: [1, 2] });
  expectMiss(setUp(draft).plays(end(badEnd)), name);
  for (const miss of misses) expectMiss(setUp({ ...draft, ...miss }).plays(end('won')), name);
});

test('ma.challenge.at-st: defeated in mercenary A on Expert, won or not', () => {
  const hunt = (more = {}) =>
    live({ mission: 'mercenary-a', board: 3, difficulty: 'expert', ...more }).plays(reveal('at-st'));
  expect(auditOf(hunt().plays(slay, end('lost')), 'at-st')).toMatchObject({
    verdict: 'proven',
    evidence: [1, 4],
    caveats: [],
  });
  expectMiss(hunt().plays({ damageEnemy: { enemy: 1, amount: 2 } }, end('won')), 'at-st');
  expectMiss(hunt().plays({ removeEnemy: 1 }, end('won')), 'at-st');
  expectMiss(hunt({ difficulty: 'veteran' }).plays(slay, end('won')), 'at-st');
  expectMiss(hunt({ mission: 'mercenary-b' }).plays(slay, end('won')), 'at-st');
  expect(auditOf(hunt().plays({ dropLiveLog: true }, end('won', 'ma.challenge.at-st')), 'at-st').verdict).toBe(
    'attested',
  );
  expect(auditOf(hunt().plays({ correct: { enemy: 1, damage: 3 } }, end('won')), 'at-st').caveats).toHaveLength(1);
});

test('ma.challenge.signet: mercenary B is won with the Mudhorn off the board', () => {
  const draft = { mission: 'mercenary-b', board: 1 };
  const game = live(draft).plays(reveal('mudhorn'));
  for (const leaves of [slay, { removeEnemy: 1 }])
    expect(auditOf(game.plays(leaves, end('won')), 'signet')).toMatchObject({ verdict: 'proven', evidence: [1, 4, 5] });
  expectMiss(game.plays(end('won')), 'signet');
  expectMiss(game.plays(slay, end('lost')), 'signet');
  expectMiss(game.plays(slay, reveal('mudhorn'), end('won')), 'signet');
  expect(auditOf(setUp(draft).plays(end('won')), 'signet')).toBeUndefined();
  const claimed = setUp(draft).plays(end('won', 'ma.challenge.signet'));
  expect(auditOf(claimed, 'signet').verdict).toBe('attested');
  expect(
    auditOf(claimed.plays({ withdrawClaim: { mission: 1, challenge: 'ma.challenge.signet' } }), 'signet'),
  ).toBeUndefined();
});

test('ma.challenge.at-st: a key moment proves it, on Expert alone', () => {
  const hunt = (difficulty) => setUp({ mission: 'mercenary-a', board: 3, difficulty });
  const defeat = { defeatAtSt: true };
  expect(auditOf(hunt('expert').plays(defeat, end('lost')), 'at-st')).toMatchObject({
    verdict: 'proven',
    evidence: [1, 2],
    caveats: [],
  });
  expectMiss(hunt('veteran').plays(defeat, end('won')), 'at-st');
  expect(auditOf(hunt('expert').plays(end('won')), 'at-st')).toBeUndefined();
  const again = { setUp: { mission: 'mercenary-a', board: 3 } };
  expect(boxes(hunt('expert').plays(defeat, end('won'), again, end('won')), 'at-st')).toHaveLength(1);
});

test('ma.challenge.signet: a key moment proves it, unless the Mudhorn came back or the mission was lost', () => {
  const draft = { mission: 'mercenary-b', board: 1 };
  const [leaves, returns] = [false, true].map((onBoard) => ({ moveMudhorn: { onBoard } }));
  expect(auditOf(setUp(draft).plays(leaves, end('won')), 'signet')).toMatchObject({
    verdict: 'proven',
    evidence: [1, 2, 3],
    caveats: [{ key: 'ma.caveat.key-moments' }],
  });
  expectMiss(setUp(draft).plays(leaves, end('lost')), 'signet');
  const back = setUp(draft).plays(leaves, returns);
  expect(auditOf(back.plays(end('won')), 'signet')).toBeUndefined();
  expect(auditOf(back.plays(end('won', 'ma.challenge.signet')), 'signet').verdict).toBe('attested');
  expect(auditOf(back.plays(leaves, end('won')), 'signet').verdict).toBe('proven');
  const thinned = live(draft).plays(reveal('mudhorn'), slay, { dropLiveLog: true }, end('won'));
  expect(auditOf(thinned, 'signet')).toBeUndefined();
});

test('ma.challenge.legendary-mercenary: each board and mission ticks its own box, won or lost', () => {
  const grid = [...'ABCD'].flatMap((mark) => [1, 2, 3, 4].map((board) => [board, mark]));
  const game = series(
    ...grid.map(([board, mark]) => debrief(`mercenary-${mark.toLowerCase()}`, board % 2 ? 'won' : 'lost', { board })),
  );
  const ids = grid.map((box) => box.join(''));
  expect(boxes(game, 'legendary-mercenary')).toEqual(ids);
  expect(
    mandalorian.challenges.find(({ id }) => id === 'ma.challenge.legendary-mercenary').grid.boxes.map(({ id }) => id),
  ).toEqual(ids);
});

test('ma.challenge.trust-no-one: one box for each advanced mission, however it ends', () => {
  const game = series(
    ...['won', 'lost', 'all-down', 'lost'].map((result, index) => debrief(`advanced-${index + 1}`, result)),
  );
  expect(boxes(game, 'trust-no-one')).toEqual(['1', '2', '3', '4']);
});

test('ma.challenge.expert-bounty-hunter: one box for each story, among 11 challenges with 35 boxes', () => {
  const game = series(...[4, 3, 2, 1].map((mark) => debrief(`story-${mark}`, 'won', { difficulty: 'expert' })));
  expect(boxes(game, 'expert-bounty-hunter')).toEqual(['4', '3', '2', '1']);
  expect(mandalorian.challenges.map(({ id, points }) => [id, points])).toEqual([
    ['ma.challenge.at-st', 1],
    ['ma.challenge.signet', 1],
    ['ma.challenge.share-the-load', 1],
    ['ma.challenge.mission-1-bis', 1],
    ['ma.challenge.mission-2-bis', 1],
    ['ma.challenge.mission-3-bis', 1],
    ['ma.challenge.mission-4-bis', 1],
    ['ma.challenge.expert-bounty-hunter', 4],
    ['ma.challenge.trust-no-one', 4],
    ['ma.challenge.legendary-mercenary', 16],
    ['ma.challenge.history-repeats', 4],
  ]);
});

describe('History Repeats', () => {
  test.each(['novice', 'standard', 'veteran', 'expert'])(
    'ma.challenge.history-repeats: a run on %s ticks that box alone',
    (difficulty) => {
      const going = series(debrief('story-1', 'won', { difficulty }), ...stories(2, 3));
      expect(going.view.runs).toMatchObject([{ difficulty, status: 'going', missions: [1, 2, 3] }]);
      const game = going.plays(...stories(4));
      expect(boxes(game, 'history-repeats')).toEqual([difficulty]);
      expect(auditOf(game, 'history-repeats').evidence).toEqual([1, 2, 3, 4]);
      expect(game.plays(debrief('story-2', 'lost')).view.runs).toMatchObject([{ status: 'complete' }]);
    },
  );

  test.each([
    ['a loss', [debrief('story-3', 'lost'), ...stories(3)], 'lost'],
    ['an abandoned mission', [debrief('story-3', 'abandoned'), ...stories(3)], 'abandoned'],
    ['a repeated mission', stories(2, 3), 'order'],
    ['a skipped mission', [], 'order'],
    ['another difficulty', [debrief('story-3', 'won', { difficulty: 'expert' })], 'difficulty'],
  ])('ma.challenge.history-repeats: %s breaks a run', (_, between, why) => {
    const game = series(...stories(1, 2), ...between, ...stories(4));
    expect(game.view.runs).toMatchObject([
      { status: 'broken', missions: [1, 2], brokenBy: 3, text: { params: { why: { key: `ma.run.${why}` } } } },
    ]);
    expectMiss(game, 'history-repeats');
  });

  test.each([
    ['opened', [], 'story-1', ['adds-to-run 1']],
    ['opened', [1, 2], 'story-3', ['adds-to-run 3']],
    ['opened', [1, 2], 'story-4', ['ends-run 2']],
    ['opened', [1, 2], 'story-1', ['ends-run 2', 'adds-to-run 1']],
    ['opened', [1, 3], 'story-2', []],
    ['opened', [1, 2, 3, 4], 'story-2', []],
    ['sealed', [], 'story-1', []],
  ])('ma.challenge.history-repeats: envelope %s, after %j, %s tells %j', (envelope, won, mission, told) => {
    const game = new TestGame(boxWith({ envelope })).plays(...stories(...won), { setUp: { mission } });
    const lines = game.view.guide.lines.filter(({ key }) => key.endsWith('-run'));
    expect(lines.map(({ key, params }) => `${key.replace('ma.guide.', '')} ${params.count}`)).toEqual(told);
  });

  test('ma.challenge.history-repeats: only stories affect a run, and a bis counts as its story', () => {
    const others = [debrief('advanced-2', 'lost'), debrief('mercenary-a', 'abandoned', { board: 1 })];
    const game = series(...stories(1), ...others, debrief('story-2', 'won', { bis: true }), ...stories(3, 4));
    expect(auditOf(game, 'history-repeats')).toMatchObject({ verdict: 'proven', evidence: [1, 4, 5, 6] });
  });

  test('ma.challenge.history-repeats: a won story 1 always starts a new run, and a lost one does not', () => {
    expect(series(...stories(1, 2, 1, 2, 3, 4)).view.runs).toMatchObject([
      { status: 'broken', brokenBy: 3 },
      { status: 'complete', missions: [3, 4, 5, 6] },
    ]);
    expectMiss(series(debrief('story-1', 'lost'), ...stories(2, 3, 4)), 'history-repeats');
  });
});

test('ma.challenge.at-st: a live log that never names it refutes no claim', () => {
  const game = live({ mission: 'mercenary-a', board: 3, difficulty: 'expert' }).plays(reveal('trooper'), slay);
  expect(auditOf(game.plays(end('won', 'ma.challenge.at-st')), 'at-st').verdict).toBe('attested');
});

test('ma.all-down: it cannot be declared while a live log has a character standing', () => {
  expect(live().tries(end('all-down'))).toBeRefused('ma.all-down');
  expect(setUp().tries(end('all-down'))).toBeAccepted();
});
