import { useSyncExternalStore } from 'react';

export interface Stored<Value> {
  read: () => Value;
  write: (value: Value) => void;
  subscribe: (listener: () => void) => () => void;
}

/** A value kept on this device. Where storage is refused or full, it lasts as long as the page. */
export function stored<Value>(name: string, fits: (value: unknown) => value is Value, fallback: Value): Stored<Value> {
  const key = `debrief.${name}`;
  const listeners = new Set<() => void>();
  const load = (): Value => {
    try {
      const value: unknown = JSON.parse(localStorage.getItem(key) ?? '');
      return fits(value) ? value : fallback;
    } catch {
      return fallback;
    }
  };
  let current = load();
  const publish = (value: Value): void => {
    current = value;
    listeners.forEach((listener) => listener());
  };
  addEventListener('storage', (event) => {
    if (event.key === key) publish(load());
  });

  return {
    read: () => current,
    write: (value) => {
      publish(value);
      try {
        localStorage.setItem(key, JSON.stringify(value));
      } catch {
        // The copy in memory serves.
      }
    },
    subscribe: (listener) => {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useStored<Value>({ subscribe, read }: Stored<Value>): Value {
  return useSyncExternalStore(subscribe, read);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

export function isTextList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((it) => typeof it === 'string');
}
