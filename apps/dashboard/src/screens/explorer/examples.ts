export interface Example {
  readonly section: string;
  readonly title: string;
  readonly query: string;
}

/**
 * The queries and subscriptions of a page of Markdown. Its mutations are left out, since they would change a real
 * squad. An example is named by the sentence that introduces it with a colon, or else by its heading.
 */
export function examplesIn(page: string): Example[] {
  return page.split(/^#+ /m).flatMap((text) => {
    const section = text.slice(0, text.indexOf('\n'));
    const blocks = text.matchAll(/(?:\n\n([^\n.:]+)[^\n]*:)?\n\n```graphql\n((?:query|subscription)[^`]*)```/g);
    return [...blocks].map(([, title = section, query = '']) => ({ section, title: title.replaceAll('`', ''), query }));
  });
}

/** JSON with those of the values that the query declares. */
export function variablesOf(query: string, values: Readonly<Record<string, string | undefined>>): string {
  const declared = Object.entries(values).filter(([name]) => query.includes(`$${name}:`));
  return JSON.stringify(Object.fromEntries(declared), null, 2);
}
