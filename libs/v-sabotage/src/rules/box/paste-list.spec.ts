import { causeOf } from '../../../../game/src/testing/fixtures';
import { vSabotage } from '../..';
import { boxWith } from '../../testing/game';

const list = (of, text) => ({ list: { of, text } });
const namedCards = (...entries) =>
  boxWith(...entries).components.xpCards.flatMap(({ name, colour, loneWolf, note, source }) =>
    source === 'entered' ? [[name, colour, loneWolf, note]] : [],
  );

test('XP cards are read with their colour beside them, or under a heading', () => {
  const text =
    'Yellow cards:\n1. Out of the blue\n2. Sprint - One more move\n\nRun, then hide\tbleue\tMove, and hide\nbinome (blue)\nLoup Solitaire\nAlone, yellow';
  expect(namedCards(list('xp-cards', text))).toEqual([
    ['Out of the blue', 'yellow', false, null],
    ['Sprint', 'yellow', false, 'One more move'],
    ['Run, then hide', 'blue', false, 'Move, and hide'],
    ['binome', 'blue', true, null],
    ['Alone', 'yellow', true, null],
  ]);
});

test('all 32 cards go in at once, whatever their colours, and can be pasted again', () => {
  const deck = (colour) =>
    [`Binôme, blue`, ...Array.from({ length: 31 }, (_, at) => `Card ${at}, ${colour}`)].join('\n');
  const cards = namedCards(list('xp-cards', deck('yellow')), list('xp-cards', deck('blue')));
  expect(cards.filter(([, colour]) => colour === 'blue')).toHaveLength(32);
  expect(causeOf(vSabotage.box.decide(boxWith(), list('xp-cards', `${deck('blue')}\nOne more, blue`)))).toBe(
    'vs.box.all-cards-named',
  );
});

test('operations are read with their stages, parallel terrains and counts', () => {
  const text =
    'Operation Greatsword\nLevel 1: Bridge, 2 objectives\n?\n\nHibou (4, Résistance)\n- Pont\n- Barrage + Caserne, 1 entrée, 2 commandos';
  const { operations, components } = boxWith(list('operations', text));
  expect(operations.find(({ id }) => id === 'greatsword')).toMatchObject({
    name: { value: 'Greatsword', source: 'published' },
    stages: { value: [['Bridge'], [null]], source: 'entered' },
    commandos: { source: 'assumed' },
  });
  expect(operations.at(-1)).toMatchObject({
    name: { value: 'Hibou' },
    box: 'resistance',
    commandos: { value: 4 },
    terrains: { value: 3 },
    stages: { value: [['Pont'], ['Barrage', 'Caserne']] },
  });
  expect(components.layouts).toEqual({ 'greatsword/1': { objectives: 2 }, 'own-1/3': { entrances: 1, commandos: 2 } });
});

test.each([
  ['xp-cards', 'Sprint', 'vs.list.colour'],
  ['xp-cards', 'Sprint, yellow, blue', 'vs.list.colour'],
  ['xp-cards', 'Sprint, yellow\nSPRINT, blue', 'list.twice'],
  ['xp-cards', 'Endurance, yellow', 'vs.list.medal-card'],
  ['operations', 'Green\n\nBridge', 'vs.list.stages'],
  ['operations', 'Green\nA + B + C', 'vs.box.stages'],
  ['operations', 'Green\nBridge, 2', 'vs.list.count'],
  ['operations', 'Green\nBridge, 13 objectives', 'list.misfit'],
  ['operations', 'Green, 2 objectives\nBridge', 'vs.list.title'],
  ['operations', 'Green, Ghost\nBridge', 'vs.box.published-box'],
  ['operations', 'Green\nBridge\n\ngreen\nDam', 'list.twice'],
])('a list of %s is refused: %j', (of, text, cause) => {
  expect(causeOf(vSabotage.box.decide(boxWith(), list(of, text)))).toBe(cause);
});
