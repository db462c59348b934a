import { afterForecast, afterRefused, afterSaved, discarded, isAlreadyEntered, released, withoutUndone } from './queue';

const seen = { version: 5, head: 4 };
const entry = (id, more = {}) => ({
  id,
  campaignId: 'c',
  deed: { kind: 'play', action: {} },
  basis: seen,
  hold: null,
  sent: false,
  ...more,
});
const [a, b, c] = ['a', 'b', 'c'].map((id) => entry(id));
const undo = entry('undo', { deed: { kind: 'undo', moment: null } });
const elsewhere = entry('elsewhere', { campaignId: 'other' });
const clash = { why: 'clashed' };

test('the next entry is expected on what the last one left, however many appends that took', () => {
  const left = { version: 9, head: 7 };
  expect(afterSaved([a, elsewhere, b, c], a, left)).toEqual([elsewhere, { ...b, basis: left }, c]);
  expect(afterSaved([a, undo], a, left)).toEqual([{ ...undo, basis: left, deed: { kind: 'undo', moment: 7 } }]);
});

test('an answer that another tab has already had changes nothing', () => {
  expect(afterSaved([b, c], a, { version: 6, head: 5 })).toEqual([b, c]);
  expect(afterRefused([b, c], a, clash)).toEqual([b, c]);
});

test('a clash holds all that was taken on top of it, in that campaign only', () => {
  expect(afterRefused([a, elsewhere, b], a, clash).map(({ hold }) => hold?.why)).toEqual([
    'clashed',
    undefined,
    'behind',
  ]);
});

test('a new action does not wait behind a held one, and moves none', () => {
  const held = { ...a, hold: clash };
  expect(afterSaved([held, b], b, { version: 8, head: 6 })).toEqual([held]);
});

test('an action that was taken back and then clashed leaves nothing to decide', () => {
  expect(afterRefused([a, undo, b], a, clash)).toEqual([b]);
});

test('discarding the first hands its place to the next, and its undo goes with it', () => {
  const first = { ...a, basis: { version: 7, head: 6 } };
  expect(discarded([first, undo, b, c], first)).toEqual([{ ...b, basis: first.basis }, c]);
  expect(discarded([first, b, c], b)).toEqual([first, c]);
});

test('held entries are played once, on the game as the player now sees it', () => {
  const [held, now] = [
    { ...a, hold: clash },
    { version: 8, head: 6 },
  ];
  const queue = released([held, b], [held], now);
  expect(queue).toEqual([b, { ...a, basis: now }]);
  expect(released(queue, [held], { version: 9, head: 7 })).toEqual(queue);
  expect(released([], [held], now)).toEqual([]);
});

const undoOf = (moment) => entry(`undo ${moment}`, { deed: { kind: 'undo', moment } });
const redo = entry('redo', { deed: { kind: 'redo' } });

test('a forecast keeps its entry, and moves only the next of that campaign on to what it left', () => {
  const left = { version: 7, head: 6 };
  expect(afterForecast([a, b, elsewhere, c], b, left)).toEqual([a, b, elsewhere, { ...c, basis: left }]);
  expect(afterForecast([a, c], b, left)).toEqual([a, c]);
});

test('an undo that names its moment goes with the action before it, but not with another undo', () => {
  expect(discarded([a, b, undoOf(6)], b)).toEqual([a]);
  expect(discarded([a, undoOf(5), undoOf(4)], undoOf(5))).toEqual([a, undoOf(4)]);
});

test.each([
  ['an undone action goes', [a, b, undoOf(6), c], [a, c]],
  ['two undos take two', [a, b, undoOf(6), undoOf(5), c], [c]],
  ['a redo brings back the last that was undone', [a, b, undoOf(6), undoOf(5), redo], [a]],
  ['an undo of what the server has stays', [a, undoOf(5), undoOf(4), b], [undoOf(4), b]],
  ['so does a redo of it', [redo, a], [redo, a]],
])('on another line, %s', (_, entries, line) => {
  expect(withoutUndone(entries)).toEqual(line);
});

test('a play’s details in the middle of a released line pass its place on, one version later', () => {
  const details = entry('details', { deed: { kind: 'other' }, basis: { version: 0, head: 0 } });
  const afterFirst = afterSaved([a, details, b], a, { version: 9, head: 7 });
  expect(afterSaved(afterFirst, afterFirst[0])).toEqual([{ ...b, basis: { version: 10, head: 7 } }]);
  // With nothing before them they do not know the version, and the next entry keeps the one that its player saw.
  expect(afterSaved([details, b], details)).toEqual([b]);
});

test('a lone clashed entry is already entered only if the same action, undo or redo is all that it missed', () => {
  const wound = entry('wound', {
    hold: clash,
    deed: { kind: 'play', action: { wound: { commando: 'SNIPER', terrain: 1 } } },
  });
  const after = (parent, commando) => ({
    head: { number: parent + 1, parent, action: { wound: { terrain: 1, commando } } },
    redoable: null,
  });
  expect(isAlreadyEntered([wound], after(4, 'SNIPER'))).toBe(true);
  expect(isAlreadyEntered([wound], after(4, 'MEDIC'))).toBe(false);
  expect(isAlreadyEntered([wound], after(5, 'SNIPER'))).toBe(false);
  expect(isAlreadyEntered([wound, b], after(4, 'SNIPER'))).toBe(false);

  const undone = entry('undo', { hold: clash, deed: { kind: 'undo', moment: 4 } });
  expect(isAlreadyEntered([undone], { ...after(2, 'MEDIC'), redoable: { number: 4 } })).toBe(true);
  expect(isAlreadyEntered([undone], after(4, 'MEDIC'))).toBe(false);

  const redone = entry('redo', { hold: clash, deed: { kind: 'redo', moment: 5 } });
  expect(isAlreadyEntered([redone], after(4, 'MEDIC'))).toBe(true);
  expect(isAlreadyEntered([redone], after(5, 'MEDIC'))).toBe(false);
  expect(isAlreadyEntered([{ ...redo, hold: clash }], after(4, 'MEDIC'))).toBe(false);
});
