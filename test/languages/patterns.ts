import { IntlMessageFormat } from 'intl-messageformat';

export type Texts = Record<string, string>;

/** Nested texts by their dotted keys. */
export function flatten(tree: object, prefix = ''): Texts {
  const entries = Object.entries(tree).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : Object.entries(flatten(value, `${prefix}${key}.`)),
  );
  return Object.fromEntries(entries);
}

/** A catalog's texts in one language. */
export const inLanguage = (catalog, language: string): Texts =>
  Object.fromEntries(Object.entries(catalog).map(([key, text]) => [key, text[language]]));

const [LITERAL, SELECT, POUND, TAG] = [0, 5, 7, 8];

function elementsOf(elements) {
  return elements.flatMap((element) => [
    element,
    ...elementsOf(element.children ?? Object.values(element.options ?? {}).flatMap(({ value }) => value)),
  ]);
}

function read(pattern: string, language: string, ignoreTag: boolean) {
  const elements = elementsOf(new IntlMessageFormat(pattern, language, undefined, { ignoreTag }).getAst());
  const values = elements.filter(({ type }) => type !== LITERAL && type !== POUND);
  return {
    asks: new Set(values.map(({ value }) => value)),
    // A language may need fewer plurals and cases than English, but must show all that English shows.
    shows: values.filter(({ type }) => type < SELECT || type === TAG).map(({ value }) => value),
    words: elements.flatMap(({ type, value }) => (type === LITERAL ? [value] : [])).join('\n'),
  };
}

export const wordsOf = (pattern: string, language: string): string => read(pattern, language, true).words;

/** The French rulebook leaves the medals' names in English. */
const KEPT_IN_ENGLISH = /^vs\.medal\./;

/** All that is missing, spare or wrong in a translation. */
export function faultsOf(english: Texts, translated: Texts, language: string, { ignoreTag = true } = {}) {
  const faults = Object.keys(translated)
    .filter((key) => !(key in english))
    .map((key) => `${key} is not in English`);
  for (const [key, original] of Object.entries(english)) {
    if (!translated[key]?.trim()) {
      faults.push(`${key} is missing`);
      continue;
    }
    const [from, to] = [read(original, 'en', ignoreTag), read(translated[key], language, ignoreTag)];
    for (const name of to.asks) if (!from.asks.has(name)) faults.push(`${key} asks for {${name}}`);
    for (const name of new Set(from.shows)) if (!to.asks.has(name)) faults.push(`${key} drops {${name}}`);
    const isSentence = /\b[a-z]+ [a-z]+\b|^[A-Z][a-z]+ [a-z]{2,} /.test(from.words);
    if (language !== 'en' && translated[key] === original && isSentence && !KEPT_IN_ENGLISH.test(key))
      faults.push(`${key} is still in English`);
  }
  return faults;
}
