export function copies<Item>(item: Item, count: number): Item[] {
  return new Array<Item>(Math.max(0, count)).fill(item);
}

/** Takes away one copy for each of those given. */
export function without<Item>(items: readonly Item[], ...taken: readonly Item[]): Item[] {
  const rest = [...items];
  for (const item of taken) if (rest.includes(item)) rest.splice(rest.indexOf(item), 1);
  return rest;
}

export function isOneOf<Kind extends string>(kinds: readonly Kind[], value: string): value is Kind {
  return kinds.some((kind) => kind === value);
}
