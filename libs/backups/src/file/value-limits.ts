/** Far above any count in a game, and far below one that would exhaust the memory of whoever folds it. */
const LARGEST_IN_AN_EVENT = 10_000;
const DEEPEST = 32;

/** Whether a value that anyone may have written is of a size that a game could have made. */
export function isWithinLimits(value: unknown, inEvent = false, depth = 0): boolean {
  if (typeof value === 'number') return !inEvent || Math.abs(value) <= LARGEST_IN_AN_EVENT;
  if (typeof value !== 'object' || value === null) return true;
  const parts = Object.entries(value);
  return depth < DEEPEST && parts.every(([key, part]) => isWithinLimits(part, inEvent || key === 'events', depth + 1));
}
