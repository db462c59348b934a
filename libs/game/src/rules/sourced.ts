import { deepEqual } from '../deep-equal';

export const sources = ['published', 'assumed', 'entered', 'loaded'] as const;
export type Source = (typeof sources)[number];

export interface FromFile {
  /** Whose box file it was loaded from, if it was. */
  readonly loadedFrom?: string;
}

/** A component value, with where it comes from. */
export interface Sourced<Value> extends FromFile {
  readonly value: Value;
  readonly source: Source;
}

export function published<Value>(value: Value): Sourced<Value> {
  return { value, source: 'published' };
}

export function assumed<Value>(value: Value): Sourced<Value> {
  return { value, source: 'assumed' };
}

/** A value that the squad typed in, or that another did in whose box file it came. */
export function typedIn<Value>(value: Value, loadedFrom?: string): Sourced<Value> {
  return loadedFrom === undefined ? { value, source: 'entered' } : { value, source: 'loaded', loadedFrom };
}

/**
 * The value after one was typed in or loaded, if it was. Typing the publisher's own value leaves it the publisher's, and
 * a file that agrees with the box changes only the mark of a guess.
 */
export function entered<Value>(
  before: Sourced<Value>,
  value: Value | null | undefined,
  loadedFrom?: string,
): Sourced<Value> {
  if (value == null) return before;
  const keepsMark = before.source === 'published' || (loadedFrom !== undefined && before.source !== 'assumed');
  return keepsMark && deepEqual(before.value, value) ? before : typedIn(value, loadedFrom);
}

export function enteredCounts<Id extends string, Counts extends Partial<Record<Id, Sourced<number>>>>(
  before: Counts,
  event: FromFile & { readonly counts: readonly { readonly id: Id; readonly value: number }[] },
): Counts {
  const changed = event.counts.map(
    ({ id, value }) => [id, entered(before[id] ?? assumed(value), value, event.loadedFrom)] as const,
  );
  return { ...before, ...Object.fromEntries(changed) };
}
