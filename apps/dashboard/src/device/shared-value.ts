import type { Stored } from './stored';

/** Like a stored value, for as long as the page lasts. */
export function sharedValue<Value>(first: Value): Omit<Stored<Value>, 'update'> {
  const listeners = new Set<() => void>();
  let current = first;
  return {
    read: () => current,
    write: (value) => {
      if (value === current) return;
      current = value;
      listeners.forEach((listener) => listener());
    },
    subscribe: (listener) => {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
