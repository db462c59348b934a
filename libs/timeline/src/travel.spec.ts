import fc from 'fast-check';
import { foldTo } from './fold';
import { redo, rewind, undo } from './travel';
import { runsOffCurrentLine, lineTo } from './tree';

/** Keeps every moment's whole line, and what was undone as a stack. */
function naive() {
  const lines = [undefined, [1]];
  let [line, undone] = [[1], []];
  const model = {
    lines,
    head: () => line.at(-1),
    play() {
      [line, undone] = [[...line, lines.length], []];
      lines.push(line);
    },
    undo(moment) {
      if (!lines[moment]) return 'no-such-moment';
      if (moment !== line.at(-1)) return 'not-the-head';
      return line.length === 1 ? 'first-moment' : model.rewind(line.at(-2));
    },
    redo: () => (undone.length ? model.rewind(undone[0]) : 'nothing-undone'),
    rewind(to) {
      if (!lines[to]) return 'no-such-moment';
      const known = [...line, ...undone];
      [line, undone] = [lines[to], known.includes(to) ? known.slice(lines[to].length) : []];
      return to;
    },
  };
  return model;
}

/** Keeps only places and the current line, as a projection does. */
function projected() {
  const places = [undefined, { number: 1, parent: null, depth: 1 }];
  const line = [undefined, 1];
  const tree = {
    head: places[1],
    place: (number) => places[number],
    lineAt: (depth) => line[depth],
    jumpBefore: (number) => places.findLast((place) => place.number <= number && place.parent !== place.number - 1),
  };
  function moveTo(number) {
    tree.head = places[number];
    for (const { depth, first, last } of runsOffCurrentLine(tree, tree.head))
      line.splice(depth, Infinity, ...Array.from({ length: last - first + 1 }, (_, index) => first + index));
    return number;
  }
  const apply = (moved) => (typeof moved === 'string' ? moved : moveTo(moved.to));
  return {
    tree,
    play() {
      places.push({ number: places.length, parent: tree.head.number, depth: tree.head.depth + 1 });
      moveTo(places.length - 1);
    },
    undo: (moment) => apply(undo(tree, moment)),
    redo: () => apply(redo(tree)),
    rewind: (to) => apply(rewind(tree, to)),
  };
}

const step = fc.tuple(fc.constantFrom('play', 'play', 'undo', 'redo', 'rewind'), fc.option(fc.nat(12), { freq: 2 }));

test('any mix of play and travel agrees with a naive model, whichever states are at hand', () => {
  const property = fc.property(fc.array(step, { maxLength: 40, size: 'max' }), fc.nat(5), (steps, every) => {
    const [model, real] = [naive(), projected()];
    for (const [how, chosen] of steps) {
      const moment = chosen ?? model.head();
      expect(real[how](moment)).toBe(model[how](moment));
    }
    expect(real.tree.head.number).toBe(model.head());

    for (let number = 1; number < model.lines.length; number++) {
      const line = model.lines[number];
      const at = lineTo(real.tree, real.tree.place(number));
      expect(Array.from({ length: line.length + 1 }, (_, index) => at(index + 1))).toEqual([...line, undefined]);

      const load = jest.fn(real.tree.place);
      const known = (each) => (model.lines[each].length % every === 0 ? model.lines[each] : undefined);
      const fold = foldTo(number, { initial: [], known, load, step: (state, moment) => [...state, moment.number] });
      expect(fold).toEqual(line);
      expect(load).toHaveBeenCalledTimes(every ? line.length % every : line.length);
    }
  });
  fc.assert(property, { seed: 1944, numRuns: 150 });
});
