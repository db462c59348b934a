import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { previewEntry } from '@debrief/game';
import { mandalorian } from '@debrief/mandalorian';
import { vSabotage } from '@debrief/v-sabotage';
import Ajv from 'ajv/dist/2020';
import { translate } from '../../libs/engine/src/graphql/translate';
import { boxFileSchemaText } from '../../libs/engine/src/schema/box/file-schema';
import { boxOf, causeOf } from '../../libs/game/src/testing/fixtures';
import { typedIn } from './boxes';

const root = join(__dirname, '../..');
const published = readFileSync(join(root, 'apps/dashboard/public/box-schema.json'), 'utf8');
const fitsSchema = new Ajv().compile(JSON.parse(published));

const fileOf = (game, parts) =>
  JSON.stringify({ format: 'debrief-box', version: 1, game: game.id, source: 'Owls', ...parts });
const load = (game, file, box = game.box.initial) => boxOf(game, [{ file }], box);

/** Every value in words, with its mark. */
function valuesOf(game, box) {
  const words = (text) => translate(text, 'en', () => game.box.own(box));
  return [...game.box.values(box)]
    .filter(({ id }) => id !== 'expansions')
    .map(({ subject, label, value, source }) => `${words(subject)} / ${words(label)}: ${words(value)} (${source})`)
    .sort();
}

test('the published schema is the one that Debrief checks; if not, run `npm run schema`', () => {
  expect(published).toBe(boxFileSchemaText());
});

test('the examples in the manual load', () => {
  const examples = [...readFileSync(join(root, 'docs/box.md'), 'utf8').matchAll(/```json\n([^`]+)```/g)].map(
    ([, text]) => text,
  );
  expect(examples).toHaveLength(2);
  for (const file of examples) {
    const game = [mandalorian, vSabotage].find(({ id }) => id === JSON.parse(file).game);
    expect([fitsSchema(JSON.parse(file)), causeOf(game.box.decide(game.box.initial, { file }))]).toEqual([
      true,
      'accepted',
    ]);
  }
});

describe.each([mandalorian, vSabotage].map((game) => [game.id, game]))('a box file of %s', (id, game) => {
  const box = typedIn[id];
  const file = game.box.save(box, 'Owls');

  test('fits the schema, and gives another squad every value, marked as loaded', () => {
    expect(fitsSchema(JSON.parse(file))).toBe(true);
    const expected = valuesOf(game, box).map((line) => line.replace('(entered)', '(loaded)'));
    expect(valuesOf(game, load(game, file))).toEqual(expected);
    expect(JSON.stringify(load(game, file))).toContain('"loadedFrom":"Owls"');
  });

  test('holds no guess and nothing of the publisher’s, nor what the squad owns or has opened', () => {
    expect(Object.keys(JSON.parse(game.box.save(game.box.initial, 'Owls')))).toEqual([
      'format',
      'version',
      'game',
      'source',
    ]);
    expect(load(game, file).expansions ?? []).toEqual([]);
    expect(load(game, file).envelope).toBeUndefined();
  });

  test('changes nothing in its own box, nor when it is loaded twice', () => {
    for (const before of [box, load(game, file)]) {
      expect(previewEntry(game.box, before, { file }).changes).toEqual([]);
      expect(JSON.stringify(load(game, file, before))).toBe(JSON.stringify(before));
    }
  });

  test('passes on what was loaded', () => {
    expect(game.box.save(load(game, file), 'Owls')).toBe(file);
  });

  test('is read with a byte-order mark, Windows line ends and decomposed accents', () => {
    expect(load(game, `\uFEFF${file.replaceAll('\n', '\r\n').normalize('NFD')}`)).toEqual(load(game, file));
  });

  test.each(
    [
      ['', 'box-file.other-file'],
      ['Date,Game\n2024-01-01,V-Sabotage', 'box-file.other-file'],
      ['[]', 'box-file.other-file'],
      [file.slice(0, -20), 'box-file.not-json'],
      [file.replace('é', '\uFFFD'), 'box-file.encoding'],
      [file.replace('"version": 1', '"version": 2'), 'box-file.newer'],
      [file.replace(`"${id}"`, '"chess"'), 'box-file.other-game'],
      [file.replace('"source"', '"counts": {}, "source"'), 'box-file.field-twice'],
    ].map(([text, cause]) => [cause, text]),
  )('is refused as %s', (cause, text) => {
    expect(causeOf(game.box.decide(game.box.initial, { file: text }))).toBe(cause);
  });
});

test('the squad’s own components are matched by name, whatever numbers they have in each box', () => {
  const theirs = boxOf(mandalorian, [{ own: { kind: 'character', name: 'boba fett' } }]);
  const box = load(mandalorian, mandalorian.box.save(typedIn.mandalorian, 'Owls'), theirs);
  expect(box.own.filter(({ kind }) => kind === 'character').map(({ name }) => name)).toEqual(['boba fett', 'Zoé']);
  expect(box.missions.at(-1)).toMatchObject({
    cast: { value: ['own-character-1', 'xian'] },
    required: { value: 'own-character-1' },
  });
});

test('a file never passes for the publisher, and a value that the squad then types is its own', () => {
  const file = fileOf(vSabotage, {
    medals: [{ rank: 1, boxes: 6 }],
    counts: { 'ghost-events': 21, tnt: 5 },
    commandos: [{ id: 'medic', kit: [] }],
  });
  const box = load(vSabotage, file);
  expect(box.medals[0].boxes).toEqual({ value: 6, source: 'loaded', loadedFrom: 'Owls' });
  expect([box.components.counts['ghost-events'].source, box.components.counts.tnt.source]).toEqual([
    'published',
    'loaded',
  ]);
  const after = boxOf(
    vSabotage,
    [{ counts: [{ id: 'tnt', value: 5 }] }, { kit: { commando: 'medic', items: [] } }],
    box,
  );
  expect(valuesOf(vSabotage, after).filter((line) => /^Medic|TNT/.test(line))).toEqual([
    expect.stringMatching(/TNT.*\(entered\)$/),
    'Medic / Starting equipment: none (entered)',
  ]);
});

test.each([
  [
    mandalorian,
    { characters: [{ id: 'burg', health: '6' }] },
    'characters › 1 › health must be a whole number from 1 to 20, and it is "6"',
  ],
  [mandalorian, { characters: [{ id: 'burg', helth: 6 }] }, 'does not know: characters › 1 › helth'],
  [mandalorian, { characters: [{ id: 'burg', health: { value: 6, source: 'published' } }] }, 'must be a whole number'],
  [mandalorian, { threats: [{ name: 'Raider', classes: ['melee'] }] }, 'lacks threats › 1 › health'],
  [mandalorian, { counts: { defend: 2.5 } }, 'counts › defend must be'],
  [mandalorian, { source: null }, 'source must be one line'],
  [vSabotage, { xpCards: [{ name: 'Sprint', colour: 'red' }] }, 'must be one of these: yellow, blue'],
  [vSabotage, { operations: [{ name: 'Green', stages: [['A', 'B', 'C']] }] }, 'a list of at most 2'],
  [vSabotage, JSON.parse('{"__proto__": {}}'), 'does not know: __proto__'],
])('the schema and Debrief both refuse a misfit, which Debrief names (%#)', (game, parts, words) => {
  const file = fileOf(game, parts);
  expect(fitsSchema(JSON.parse(file))).toBe(false);
  expect(translate(game.box.decide(game.box.initial, { file }).refusal.message, 'en')).toContain(words);
});

test.each([
  [
    mandalorian,
    {
      characters: [
        { id: 'burg', health: 4 },
        { name: 'Burg', health: 5 },
      ],
    },
    'list.twice',
  ],
  [mandalorian, { characters: [{ id: 'burg', name: 'Boba' }] }, 'ma.file.id-or-name'],
  [mandalorian, { missions: [{ name: 'The pit' }] }, 'ma.file.id-or-kind'],
  [mandalorian, { missions: [{ id: 'story-2', cast: ['Boba'] }] }, 'ma.file.unknown'],
  [mandalorian, { counts: { defend: 9 } }, 'ma.box.planning-cards'],
  [vSabotage, { operations: [{ name: 'Hibou' }] }, 'vs.box.name-and-box'],
  [vSabotage, { operations: [{ name: 'Green', layouts: [{ terrain: 4, objectives: 1 }] }] }, 'vs.box.unknown'],
  [vSabotage, { medals: [{ rank: 2 }, { rank: 2 }] }, 'list.twice'],
])('the rules of the box refuse what the schema cannot (%#)', (game, parts, cause) => {
  expect(causeOf(game.box.decide(game.box.initial, { file: fileOf(game, parts) }))).toBe(cause);
});
