/** Whether two values would be stored alike. */
export function same(one: unknown, other: unknown): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}

/** Those of the named parts that differ, as they are `after`. With nothing `before`, all of them. */
export function changedParts<Whole extends object>(
  before: Whole | undefined,
  after: Whole,
  parts: readonly (keyof Whole)[],
): Partial<Whole> {
  const changed: Partial<Whole> = {};
  for (const part of parts) if (!same(before?.[part], after[part])) changed[part] = after[part];
  return changed;
}
