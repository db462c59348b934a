import { deepEqual } from '../deep-equal';

export type Source = 'published' | 'assumed' | 'entered';

/** A component value, with where it comes from. */
export interface Sourced<Value> {
  readonly value: Value;
  readonly source: Source;
}

export function published<Value>(value: Value): Sourced<Value> {
  return { value, source: 'published' };
}

export function assumed<Value>(value: Value): Sourced<Value> {
  return { value, source: 'assumed' };
}

/** The value after a squad typed one in, if it did. Typing the publisher's own value leaves it the publisher's. */
export function entered<Value>(before: Sourced<Value>, value: Value | null | undefined): Sourced<Value> {
  if (value == null) return before;
  const confirms = before.source === 'published' && deepEqual(before.value, value);
  return confirms ? before : { value, source: 'entered' };
}

type Counts<Id extends string> = Record<Id, Sourced<number>>;

export function enteredCounts<Id extends string>(
  before: Counts<Id>,
  entries: readonly { readonly id: Id; readonly value: number }[],
): Counts<Id> {
  const counts = { ...before };
  for (const { id, value } of entries) counts[id] = entered(counts[id], value);
  return counts;
}
