import { useSyncExternalStore } from 'react';

export interface Stored<Value> {
  read: () => Value;
  write: (value: Value) => void;
  /** Changes what is stored now, which another tab may have written while this one slept. */
  update: (change: (value: Value) => Value) => void;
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

  let inMemoryOnly = false;
  const write = (value: Value): void => {
    try {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(value));
      inMemoryOnly = false;
    } catch {
      inMemoryOnly = true;
    }
    publish(value);
  };

  return {
    read: () => current,
    write,
    update: (change) => write(change(inMemoryOnly ? current : load())),
    subscribe: (listener) => {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useStored<Value>({ subscribe, read }: Pick<Stored<Value>, 'subscribe' | 'read'>): Value {
  return useSyncExternalStore(subscribe, read);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

export function isTextList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((it) => typeof it === 'string');
}
