interface Searchable {
  id: string;
  title: string;
  chapter: string;
  passages: { text: string }[];
}

/** Nobody types accents or a curly apostrophe at the table. */
function plain(text: string): string {
  return text.normalize('NFD').replaceAll(/\p{M}/gu, '').replaceAll('’', "'").toLowerCase();
}

/** The rules that hold every word: first the one with that id, then those whose title holds them all. */
export function search<Rule extends Searchable>(rules: Rule[], asked: string): Rule[] {
  const words = plain(asked).split(/\s+/).filter(Boolean);
  const holdsAll = (...texts: string[]): boolean => {
    const text = plain(texts.join(' '));
    return words.every((word) => text.includes(word));
  };
  const rank = ({ id, title }: Rule): number => (id === words.join(' ') ? 0 : holdsAll(title) ? 1 : 2);
  return rules
    .filter(({ id, title, chapter, passages }) => holdsAll(id, title, chapter, ...passages.map(({ text }) => text)))
    .toSorted((a, b) => rank(a) - rank(b));
}
