import type { Catalog, Message } from '../message';

/** Something that a pasted list or a box file can name, with each way to write it. */
export interface Term<Id extends string = string> {
  readonly id: Id;
  readonly spellings: readonly string[];
}

/** Without case, accents or punctuation, so that `Xi’an` is `xi an`. A text with no letter or digit stays as it is. */
export function plain(text: string): string {
  const words = text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join(' ') ?? text;
}

/** A term is written as its id, or by its name in any language. A remark in brackets is no part of a text's name. */
export function termOf<Id extends string>(catalog: Catalog, id: Id, ...names: (Message | string)[]): Term<Id> {
  const written = names.flatMap((name) =>
    typeof name === 'string' ? name : Object.values(catalog[name.key] ?? {}).map((text) => text.replace(/\(.*/, '')),
  );
  return { id, spellings: [id, ...written].map(plain) };
}

export function findTerm<Id extends string>(terms: readonly Term<Id>[], text: string): Id | undefined {
  const words = plain(text);
  return terms.find(({ spellings }) => spellings.includes(words))?.id;
}

const JOINING_WORDS = ['and', 'et', 'y'];

/** The terms that make up a text such as `Melee/Blaster`. Undefined if it holds any other word. */
export function termsIn<Id extends string>(terms: readonly Term<Id>[], text: string): Id[] | undefined {
  const found: Id[] = [];
  const words = plain(text).split(' ');
  for (let start = 0, end = words.length; start < words.length; end--) {
    if (end === start && !JOINING_WORDS.includes(words[start] ?? '')) return undefined;
    const phrase = words.slice(start, end).join(' ');
    const term = terms.find(({ spellings }) => spellings.includes(phrase));
    if (term) found.push(term.id);
    if (term || end === start) [start, end] = [Math.max(end, start + 1), words.length + 1];
  }
  return found.length ? found : undefined;
}
