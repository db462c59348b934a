export interface SharedValue<Value> {
  read: () => Value;
  write: (value: Value) => void;
  subscribe: (listener: () => void) => () => void;
}

/** A value that any part of the page can follow, for as long as the page lasts. */
export function sharedValue<Value>(first: Value): SharedValue<Value> {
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
