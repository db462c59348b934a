import { vSabotage } from '../..';
import { boxWith, campaign, TestGame } from '../../testing/game';

const operation = (box, id) => box.operations.find((each) => each.id === id);
const tryEntry = (entry) => vSabotage.box.decide(boxWith(), entry);

test.each([
  ['base', ['greatsword', 'green', 'silence', 'snowflake', 'time-pencil', 'wipe']],
  ['ghost', ['one-eyed-ghost']],
  ['resistance', ['flail', 'knighthood', 'steam', 'victory']],
  ['secret-weapons', ['atlanteia']],
])('vs.campaign.boxes: the operations known to come from %s', (box, ids) => {
  const listed = boxWith().operations.filter((each) => each.box === box);
  expect(listed.map(({ id }) => id).sort()).toEqual(ids);
});

test('vs.campaign.headcount: only the five of the book’s example are published, all for 4', () => {
  const known = boxWith().operations.filter(({ commandos }) => commandos.source !== 'assumed');
  expect(known.map(({ id }) => id).sort()).toEqual([
    'knighthood',
    'one-eyed-ghost',
    'silence',
    'snowflake',
    'time-pencil',
  ]);
  for (const { commandos } of known) expect(commandos).toEqual({ value: 4, source: 'published' });
});

test('vs.campaign.advance: only Greatsword and Silence have a published number of terrains', () => {
  const known = boxWith().operations.filter(({ terrains }) => terrains.source !== 'assumed');
  expect(Object.fromEntries(known.map(({ id, terrains }) => [id, terrains.value]))).toEqual({
    greatsword: 2,
    silence: 3,
  });
  expect(operation(boxWith(), 'one-eyed-ghost').terrains.value).toBeGreaterThanOrEqual(4);
});

test('vs.medal.track: row 1 is published, and the others are assumed until entered', () => {
  const rows = (box) => box.medals.map(({ boxes }) => `${boxes.value} ${boxes.source}`);
  expect(rows(boxWith())).toEqual([
    '5 published',
    '10 assumed',
    '13 assumed',
    '16 assumed',
    '20 assumed',
    '24 assumed',
  ]);
  expect(rows(boxWith({ medal: { rank: 2, boxes: 8 } })).slice(0, 3)).toEqual([
    '5 published',
    '8 entered',
    '13 assumed',
  ]);
});

test.each([
  ['green', 2, 'entered'],
  ['green', 3, 'entered'],
  ['silence', 4, 'published'],
  ['silence', 3, 'entered'],
])('vs.campaign.headcount: %s typed in as for %i is %s, and the rest of its card stays', (id, value, source) => {
  const typed = operation(boxWith({ operation: { id, commandos: value } }), id);
  expect(typed).toEqual({ ...operation(boxWith(), id), commandos: { value, source } });
});

test('vs.parallel: both terrains of a stage count toward the operation’s length', () => {
  const box = boxWith({
    operation: {
      id: 'wipe',
      stages: [
        [null, null],
        [null, null],
      ],
    },
  });
  expect(operation(box, 'wipe').terrains).toEqual({ value: 4, source: 'entered' });
});

test.each([
  [
    'vs.parallel',
    'three terrains in a stage',
    { operation: { id: 'wipe', stages: [[null, null, null]] } },
    'BAD_USER_INPUT',
  ],
  ['vs.parallel', 'an empty stage', { operation: { id: 'wipe', stages: [[]] } }, 'BAD_USER_INPUT'],
  ['vs.parallel', 'no stage', { operation: { id: 'wipe', stages: [] } }, 'BAD_USER_INPUT'],
  [
    'vs.campaign.boxes',
    'a published operation moved to another box',
    { operation: { id: 'flail', box: 'base' } },
    'BAD_USER_INPUT',
  ],
  ['vs.campaign.boxes', 'a new operation without its box', { operation: { name: 'Bonus' } }, 'BAD_USER_INPUT'],
  ['vs.campaign.boxes', 'an unknown operation', { operation: { id: 'overlord', commandos: 2 } }, 'NOT_FOUND'],
  [
    'vs.campaign.length',
    'a second operation of one name',
    { operation: { name: 'SILENCE', box: 'base' } },
    'BAD_USER_INPUT',
  ],
  ['vs.medal.track', 'a seventh medal', { medal: { rank: 7, boxes: 3 } }, 'NOT_FOUND'],
])('%s: the box refuses %s', (_rule, _what, entry, code) => {
  expect(tryEntry(entry)).toBeRefused(code);
});

test('vs.medal.unlock: the box refuses a card for the Victoria Cross', () => {
  expect(tryEntry({ medal: { rank: 6, cards: [{ name: 'Glory', colour: 'blue' }] } })).toHaveProperty('refusal');
});

test('vs.campaign.advance: a game keeps the values that it was set up with', () => {
  const begun = campaign({ operations: ['wipe'] }, { box: boxWith() });
  const box = boxWith({ operation: { id: 'wipe', name: 'Renamed', stages: [[null]] } });
  const edited = new TestGame(box, {}, begun.folded, begun.moments);
  expect(edited.wins().view).toEqual(begun.wins().view);
  expect(edited.wins().view.status).toBe('playing');
  expect(campaign({ operations: ['wipe'] }, { box }).wins().view.status).toBe('won');
});
