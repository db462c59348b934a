import {
  cellsOf,
  findTerm,
  linesOf,
  numberIn,
  refuseAt,
  requireShape,
  shape,
  termOf,
  termsIn,
  type BoxDraft,
  type ListLine,
  type Place,
  type Steps,
} from '@debrief/game';
import { catalog, say } from '../../locales/say';
import { sameName } from '../../model/box';
import type { BoxEvent, PastedList } from '../../model/box-entries';
import { layoutCounts, type LayoutCount } from '../../model/components';
import { boxIds, type BoxId } from '../../model/expansions';
import { colours } from '../../model/xp-cards';
import type { VSabotage } from '../game-types';
import { layoutShapes, MOST_STAGES } from './file-shape';
import { enterOperation, enterXpCard, type ItemOf } from './load-file';

type Draft = BoxDraft<VSabotage>;

const cardTerms = [
  ...colours.map((colour) =>
    termOf(catalog, colour, say(`vs.word.${colour}`), say(`vs.word.${colour}-card`), say(`vs.word.${colour}-cards`)),
  ),
  termOf(catalog, 'lone-wolf', say('vs.mode.lone-wolf')),
];
const boxTerms = boxIds.map((box) => termOf(catalog, box, say(`vs.box.${box}`)));
const countTerms = layoutCounts.map((count) =>
  termOf(catalog, count, say(`vs.word.${count}`), say(`vs.word.one-of-${count}`)),
);

/** The English edition calls a terrain a level. */
const TERRAIN_PREFIX = /^(?:level|terrain|terreno|niveau|nivel)\s+\d+\s*[:.–-]\s*/i;
const OPERATION_PREFIX = /^op[eé]ra[tc]i[oó]n[\s:]+/i;
const PARALLEL = /\s\+\s|\s\/{1,2}\s/;

export function* pasteList(draft: Draft, { of, text }: PastedList): Steps<BoxEvent> {
  const lines = yield* linesOf(text);
  if (of === 'xp-cards') return yield* pasteXpCards(draft, lines);
  const starts = lines.flatMap(({ opens }, index) => (opens ? index : []));
  for (const [index, start] of starts.entries()) {
    const [title, ...stages] = lines.slice(start, starts[index + 1]);
    if (title) yield* pasteOperation(draft, title, stages);
  }
}

/** `Sprint, yellow, One more move`. A line with only a colour, or Lone Wolf, is a heading for the cards below it. */
function* pasteXpCards(draft: Draft, lines: readonly ListLine[]): Steps<BoxEvent> {
  let heading: readonly string[] = [];
  for (const { text, place } of lines) {
    const marksOnly = termsIn(cardTerms, text);
    if (marksOnly) {
      heading = marksOnly;
      continue;
    }
    const cells = cellsOf(text);
    const marks = cells.flatMap((cell) => termsIn(cardTerms, cell) ?? []);
    const [name = '', ...notes] = cells.filter((cell) => !termsIn(cardTerms, cell));
    const [colour, another] = colours.filter((each) =>
      (colours.some((one) => marks.includes(one)) ? marks : heading).includes(each),
    );
    if (!colour || another) return yield* refuseAt(place, say('vs.list.colour'));
    yield* requireShape(place, say('vs.value.name'), shape.name, name);
    const note = notes.join(', ') || undefined;
    if (note) yield* requireShape(place, say('vs.value.note'), shape.note, note);
    if (draft.state.medals.some(({ cards }) => cards.value.some((card) => sameName(card.name, name))))
      yield* refuseAt(place, say('vs.list.medal-card'));
    yield* enterXpCard(draft, place, { name, colour, note, loneWolf: [...marks, ...heading].includes('lone-wolf') });
  }
}

/** `Greatsword, 3 commandos`, and then a line for each stage: `Bridge, 2 objectives + Dam`. */
function* pasteOperation(draft: Draft, title: ListLine, lines: readonly ListLine[]): Steps<BoxEvent> {
  const { place } = title;
  if (!lines.length || lines.length > MOST_STAGES) yield* refuseAt(place, say('vs.list.stages', { most: MOST_STAGES }));
  const [name = '', ...cells] = cellsOf(title.text.replace(OPERATION_PREFIX, ''));
  yield* requireShape(place, say('vs.value.name'), shape.name, name);
  const [box, another] = cells.flatMap((cell): BoxId[] => [findTerm(boxTerms, cell) ?? []].flat());
  const rest = cells
    .filter((cell) => !findTerm(boxTerms, cell))
    .map((cell) => (numberIn(cell) === undefined ? cell : `${cell} commandos`));
  const { commandos, ...misplaced } = yield* countsIn(place, rest);
  if (another ?? Object.keys(misplaced).length) yield* refuseAt(place, say('vs.list.title'));

  const stages: (string | null)[][] = [];
  const layouts: NonNullable<ItemOf<'operations'>['layouts']>[number][] = [];
  for (const line of lines) {
    const names: (string | null)[] = [];
    stages.push(names);
    for (const part of line.text.split(PARALLEL)) {
      const [terrain = '', ...counts] = cellsOf(part.replace(TERRAIN_PREFIX, ''));
      yield* requireShape(line.place, say('vs.value.name'), shape.name, terrain);
      names.push(terrain === '?' ? null : terrain);
      if (counts.length) layouts.push({ terrain: stages.flat().length, ...(yield* countsIn(line.place, counts)) });
    }
    if (names.length > 2) yield* refuseAt(line.place, say('vs.box.stages'));
  }
  const isKnown = draft.state.operations.some((operation) => sameName(operation.name.value, name));
  yield* enterOperation(draft, place, { name, box: box ?? (isKnown ? undefined : 'base'), commandos, stages, layouts });
}

/** From cells such as `2 objectives`. */
function* countsIn(place: Place, cells: readonly string[]): Steps<never, Partial<Record<LayoutCount, number>>> {
  const counts: Partial<Record<LayoutCount, number>> = {};
  for (const cell of cells) {
    const [, number, word = ''] = /^(\d{1,4})\s*(\D+)$/.exec(cell) ?? [];
    const count = findTerm(countTerms, word);
    if (!count || count in counts) return yield* refuseAt(place, say('vs.list.count', { words: cell }));
    yield* requireShape(place, say(`vs.value.${count}`), layoutShapes[count], Number(number));
    counts[count] = Number(number);
  }
  return counts;
}
