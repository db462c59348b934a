import { boxWith, TestGame } from '../../testing/game';
import {
  CARA,
  card,
  end,
  eventsOf,
  handOf,
  harm,
  IG,
  live,
  MANDO,
  planningDeck,
  reveal,
  setUp,
  stockedBox,
  toEvent,
} from '../../testing/missions';
import { previewSetUp } from '../..';

const tries = (draft, ...entries) => new TestGame(boxWith(...entries)).tries({ setUp: draft });
const checks = (draft) => setUp(draft).view.checklist.map(({ key }) => key.replace('ma.check.', ''));

test.each([
  ['ma.mission', 'a mission is chosen', {}, { mission: 'story-1' }],
  ['ma.mission', 'a mercenary mission takes a board', { mission: 'mercenary-a' }, { board: 1 }],
  ['ma.mission', 'there are four boards', { mission: 'mercenary-d', board: 5 }, { board: 4 }],
  ['ma.mission', 'a story has its own board', { mission: 'story-2', board: 1 }, { board: null }],
  ['ma.mission', 'four players at most', { mission: 'story-2', players: 5 }, { players: 4 }],
  ['ma.mission', 'only a story has a bis', { mission: 'advanced-1', bis: true }, { mission: 'story-1' }],
  ['ma.mode', 'the cast must suffice', { mission: 'story-1', players: 3, mode: 'cast' }, { mode: 'sandbox' }],
  ['ma.mode', 'only sandbox leaves the cast', { mission: 'story-1', characters: [MANDO, CARA] }, { mode: 'sandbox' }],
  ['ma.mode', 'mercenaries share in solo', { mission: 'mercenary-a', board: 1, mode: 'shared' }, { players: 1 }],
  ['ma.mode', 'advanced is never shared', { mission: 'advanced-1', mode: 'shared' }, { mode: 'sandbox' }],
  [
    'ma.shared',
    'two characters',
    { mission: 'story-2', mode: 'shared', players: 3, characters: [MANDO, IG, CARA] },
    { characters: [MANDO, IG] },
  ],
  ['ma.shared', 'solo is shared', { mission: 'story-2', players: 1, mode: 'cast' }, { mode: 'shared' }],
  ['ma.advanced.players', 'two or more', { mission: 'advanced-2', players: 1 }, { players: 2 }],
  [
    'ma.advanced.motivation',
    'only advanced 4 has a Warlord',
    { mission: 'advanced-3', warlord: 1 },
    { mission: 'advanced-4' },
  ],
])('%s: %s', (rule, _, draft, mend) => {
  expect(tries(draft)).toBeRefused(rule);
  expect(tries({ ...draft, ...mend })).toBeAccepted();
});

test('ma.mission: one at a time, and the next starts afresh with the same seats', () => {
  const game = live({ members: ['ana', 'bo'] }).plays(harm(MANDO, 2), reveal('trooper'));
  const again = { setUp: { mission: 'story-3' } };
  expect(game.tries(again)).toBeRefused('ma.mission');
  expect(game.plays(end('won'), again).view).toMatchObject({
    figures: [{ damage: 0 }, { damage: 0 }],
    enemies: [],
    seats: [{ member: 'ana' }, { member: 'bo' }],
  });
});

test('ma.mode: an override passes the cast, and never an impossible table', () => {
  const game = setUp({ mission: 'story-1', characters: [MANDO, CARA], override: {} });
  expect(eventsOf(game, 'Overridden')).toMatchObject([{ rules: ['ma.mode'] }]);
  expect(tries({ mission: 'story-1', characters: [MANDO], override: {} })).toBeRefused('ma.mode');
  expect(tries({ mission: 'story-1', characters: [IG, IG], override: {} })).toBeRefused('BAD_USER_INPUT');
});

test('ma.advanced.required: it holds in sandbox mode, once the squad has entered it', () => {
  const draft = { mission: 'advanced-2', mode: 'sandbox', characters: [IG, 'burg'] };
  const entry = { mission: { id: 'advanced-2', required: CARA } };
  expect(tries(draft)).toBeAccepted();
  expect(tries(draft, entry)).toBeRefused('ma.advanced.required');
  expect(tries({ ...draft, characters: [IG, CARA] }, entry)).toBeAccepted();
  expect(tries({ mission: 'advanced-2' }, entry)).toBeAccepted();
});

test.each([
  ['novice', 7, null, 4],
  ['standard', 5, true, 4],
  ['veteran', 5, true, 3],
  ['expert', 5, true, 3],
])('ma.difficulty: %s has health %d, ability %s and a hand of %d', (difficulty, value, abilityReady, size) => {
  const game = live({ difficulty, members: ['ana', 'bo'], digital: ['skills'] });
  expect(game.view.figures[0]).toMatchObject({ health: { value }, abilityReady });
  expect(handOf(game)).toHaveLength(size);
});

test('ma.expert-tokens: they replace the basic ones on Expert alone, and unmarked ones stay', () => {
  const [veteran, expert] = [live({ difficulty: 'veteran' }), live({ difficulty: 'expert' })];
  expect(veteran.tries(reveal('expert'))).toBeRefused('ma.expert-tokens');
  expect(expert.tries(reveal('basic'))).toBeRefused('ma.expert-tokens');
  expect(veteran.plays(reveal('basic'), reveal('trooper')).view.enemies).toHaveLength(2);
  expect(expert.plays(reveal('expert'), reveal('trooper')).view.enemies).toHaveLength(2);
});

test('ma.expert-tokens: the checklist swaps them first, and names the two special tokens', () => {
  expect(checks({ difficulty: 'expert' })[0]).toBe('expert-tokens');
  expect(checks({ difficulty: 'expert', mission: 'advanced-1' })).toContain('e-web');
  expect(checks({ difficulty: 'veteran', mission: 'advanced-1' })).not.toContain('e-web');
  expect(checks({ difficulty: 'expert', mission: 'mercenary-a', board: 2 })).toContain('at-st');
});

test('ma.challenge.mission-1-bis: the advanced sheet, with no Motivation cards, also in solo', () => {
  const draft = { mission: 'story-1', bis: true, players: 1 };
  expect(checks(draft)).toContain('bis-1');
  expect(setUp({ ...draft, digital: ['motivations'] }).tries({ dealMotivations: true })).toBeRefused(
    'ma.advanced.motivation',
  );
});

test('ma.challenge.mission-2-bis: no Defend comes until the discards are reshuffled', () => {
  const keep = { plan: { keep: 'defend' } };
  expect(live().plays(card('plan')).tries(keep)).toBeAccepted();
  const game = live({ bis: true }).plays(card('plan'));
  expect(game.tries(keep)).toBeRefused('ma.planning');
  expect(game.plays({ reshufflePlanning: true }).tries(keep)).toBeAccepted();

  const box = stockedBox(planningDeck({ defend: 16 }));
  const dealt = live({ bis: true, box, members: ['ana', 'bo'], digital: ['planning'] }).plays(card('plan', 4));
  expect(eventsOf(dealt, 'PlanningCardDealt').map((event) => event.card)).toEqual(Array(4).fill('other'));
});

test('ma.challenge.mission-3-bis: the beacon starts with 2 damage', () => {
  expect([true, false].map((bis) => live({ mission: 'story-3', bis }).view.beacon)).toEqual([2, 0]);
});

test('ma.challenge.mission-4-bis: the events with a ? start discarded', () => {
  const box = stockedBox({ counts: [{ id: 'mystery-events', value: 11 }] });
  const drawn = (bis) =>
    [1, 2, 3, 4].map((seed) => {
      const game = live({ mission: 'story-4', bis, box, seed, digital: ['events'] }).plays(...toEvent);
      return eventsOf(game, 'EventBegan')[0].card;
    });
  expect(drawn(true)).toEqual([1, 1, 1, 1]);
  expect(drawn(false)).not.toEqual([1, 1, 1, 1]);
});

describe('the preview', () => {
  const preview = (draft, last, ...entries) => previewSetUp(draft, last, boxWith(...entries));
  const disabled = (options) => options.filter(({ refusal }) => refusal).map(({ id }) => id);

  test('ma.mission: it starts simple, and then follows the last mission', () => {
    expect(preview({})).toMatchObject({
      refusal: null,
      choices: { mission: 'story-1', mode: 'cast', difficulty: 'novice', players: 2, characters: [MANDO, IG] },
    });
    const last = preview({ mission: 'story-2', difficulty: 'veteran', characters: [CARA, IG] }).choices;
    expect(preview({ mission: 'story-3' }, last).choices).toMatchObject({
      difficulty: 'veteran',
      characters: [CARA, IG],
    });
    expect(preview({ mission: 'story-1' }, last).refusal).toBeNull();
  });

  test('ma.mode: the default is sandbox wherever the cast is too small', () => {
    const entry = { mission: { id: 'story-3', cast: [MANDO, CARA] } };
    expect(preview({ mission: 'story-3', players: 3 }, undefined, entry)).toMatchObject({
      refusal: null,
      choices: { mode: 'sandbox' },
    });
    expect(preview({ mission: 'story-3', players: 3 }).choices.mode).toBe('cast');
  });

  test('ma.mode: it disables what would be refused, and nothing for an assumed cast', () => {
    expect(disabled(preview({ players: 1 }).missions)).toEqual([
      'advanced-1',
      'advanced-2',
      'advanced-3',
      'advanced-4',
    ]);
    expect(disabled(preview({ mission: 'advanced-1' }).modes)).toEqual(['shared']);
    expect(disabled(preview({ mission: 'story-1', players: 3 }).modes)).toEqual(['cast']);
    expect(disabled(preview({ mission: 'story-1' }).characters)).toHaveLength(6);
    expect(disabled(preview({ mission: 'story-2' }).characters)).toEqual([]);
  });
});

test('ma.advanced.players: after a solo mission an advanced one is open, for two, until solo is chosen again', () => {
  const last = previewSetUp({ players: 1 }, undefined, stockedBox()).choices;
  const preview = (draft) => previewSetUp(draft, last, stockedBox());
  const refusalOf = (draft) => preview(draft).missions.find(({ id }) => id === 'advanced-1').refusal?.rule;
  expect([refusalOf({}), refusalOf({ players: 1 })]).toEqual([undefined, 'ma.advanced.players']);
  expect(preview({ mission: 'advanced-1' })).toMatchObject({ refusal: null, choices: { players: 2 } });
  expect(preview({ mission: 'story-2' }).choices.players).toBe(1);
});
