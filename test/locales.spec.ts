import { languages } from '@debrief/game';
import { IntlMessageFormat } from 'intl-messageformat';
import { catalogs } from '../apps/api/src/graphql/translate';

const ARGUMENTS = [1, 2, 3, 4, 5, 6];

function argumentsOf(elements) {
  return elements.flatMap(({ type, value, options = {} }) => [
    ...(ARGUMENTS.includes(type) ? [value] : []),
    ...Object.values(options).flatMap((option) => argumentsOf(option.value)),
  ]);
}

function needs(pattern, language) {
  return new Set(argumentsOf(new IntlMessageFormat(pattern, language, undefined, { ignoreTag: true }).getAst()));
}

test.each(languages)('every text exists in %s, parses, and asks for no value that the English does not', (language) => {
  for (const catalog of catalogs) {
    expect(Object.keys(catalog[language]).sort()).toEqual(Object.keys(catalog.en).sort());
    for (const [key, english] of Object.entries(catalog.en)) {
      const extra = [...needs(catalog[language][key], language)].filter((name) => !needs(english, 'en').has(name));
      expect([key, extra]).toEqual([key, []]);
    }
  }
});

test('no two catalogs share a key', () => {
  const keys = catalogs.flatMap(({ en }) => Object.keys(en));
  expect(new Set(keys).size).toBe(keys.length);
});
