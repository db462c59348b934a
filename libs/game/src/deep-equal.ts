/** A cache. Every action compares its campaign's values with the squad's box, and neither ever changes in place. */
const knownEqual = new WeakMap<object, unknown>();

/** Whether two values would be stored alike. */
export function deepEqual(one: unknown, other: unknown): boolean {
  const isObject = typeof one === 'object' && one !== null;
  if (one === other || (isObject && other !== undefined && knownEqual.get(one) === other)) return true;
  const alike = JSON.stringify(one) === JSON.stringify(other);
  if (alike && isObject) knownEqual.set(one, other);
  return alike;
}

/** Those of the named parts that differ, as they are `after`. With nothing `before`, all of them. */
export function changedParts<Whole extends object>(
  before: Whole | undefined,
  after: Whole,
  parts: readonly (keyof Whole)[],
): Partial<Whole> {
  const changed: Partial<Whole> = {};
  for (const part of parts) if (!deepEqual(before?.[part], after[part])) changed[part] = after[part];
  return changed;
}
