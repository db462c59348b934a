import { join } from 'node:path';
import { languages } from '@debrief/game';
import { catalogs } from '../../libs/engine/src/graphql/translate';
import { faultsOf, inLanguage } from './patterns';
import { canAskFor, filesUnder, nodesOf, root, textOf } from './sources';

const files = [...filesUnder('libs', /\.ts$/), ...filesUnder('apps/api/src', /\.ts$/)];
const isCatalog = (file) => /\/locales\/(?!say\.ts)/.test(file);
const isTexts = (file) => isCatalog(file) || /\/reference\/(en|fr|es)\.ts$/.test(file);
const keys = catalogs.flatMap(Object.keys);

test.each(languages)('every text of the server exists in %s, parses, and shows the same values', (language) => {
  expect(
    catalogs.flatMap((catalog) => faultsOf(inLanguage(catalog, 'en'), inLanguage(catalog, language), language)),
  ).toEqual([]);
});

test('no two catalogs share a key', () => {
  expect(keys.filter((key, index) => keys.indexOf(key) < index)).toEqual([]);
});

test('every file of texts has its three languages, and the server can translate all that it holds', () => {
  const held = files
    .filter(isCatalog)
    .flatMap((file) => Object.values(jest.requireActual(join(root, file))).flatMap(Object.entries));
  for (const [key, text] of held) expect([key, Object.keys(text)]).toEqual([key, languages]);
  expect(held.filter(([key]) => !keys.includes(key))).toEqual([]);
  expect(held.filter(([key], index) => held.findIndex(([other]) => other === key) < index)).toEqual([]);
});

test('the server has no text that its code cannot ask for', () => {
  const nodes = files.filter((file) => !isTexts(file)).flatMap((file) => nodesOf(file));
  const isUsed = canAskFor(
    nodes.flatMap(textOf).filter((text) => /^[a-z-]+\./.test(text)),
    nodes,
  );
  expect(keys.filter((key) => !isUsed(key))).toEqual([]);
});

describe('the checks themselves', () => {
  test('find what is missing, spare, dropped, invented or untranslated', () => {
    const english = { a: 'One', b: '{name} left', c: 'Go', d: 'The alarm is off.', e: 'TNT' };
    const french = { b: 'Parti', c: 'Va, {who}', d: 'The alarm is off.', e: 'TNT', f: 'Six' };
    expect(faultsOf(english, french, 'fr')).toEqual([
      'f is not in English',
      'a is missing',
      'b drops {name}',
      'c asks for {who}',
      'd is still in English',
    ]);
  });

  test('let a template ask only for the words that the code knows', () => {
    const nodes = nodesOf('example.ts', "const modes = ['xp']; say(`mode.${mode}`); say('plain.text')");
    const asked = ['mode.xp', 'mode.hard', 'mode.xp.text', 'plain.text', 'plain.other'];
    expect(asked.filter(canAskFor(nodes.flatMap(textOf), nodes))).toEqual(['mode.xp', 'plain.text']);
  });
});
