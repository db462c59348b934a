import { useSyncExternalStore } from 'react';
import { isRecord } from '../data/type-guards';
import { type SharedValue, sharedValue } from './shared-value';

const PREFIX = 'debrief.';

export interface Stored<Value> extends SharedValue<Value> {
  /** Changes what is stored now, which another tab may have written while this one slept. */
  update: (change: (value: Value) => Value) => void;
}

/** A value kept on this device. Where storage is refused or full, it lasts as long as the page. */
export function stored<Value>(name: string, fits: (value: unknown) => value is Value, fallback: Value): Stored<Value> {
  const key = PREFIX + name;
  const load = (): Value => {
    try {
      const value: unknown = JSON.parse(localStorage.getItem(key) ?? '');
      return fits(value) ? value : fallback;
    } catch {
      return fallback;
    }
  };
  const { read, write: publish, subscribe } = sharedValue(load());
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

  return { read, write, subscribe, update: (change) => write(change(inMemoryOnly ? read() : load())) };
}

/**
 * Removes each stored value whose name holds one of the ids, and each item of a list or a record that does. It goes
 * through the storage itself, since the code of a screen that stored something may not have been loaded.
 */
export function removeMentions(ids: readonly string[], except: string): void {
  const isKept = (part: unknown): boolean => !ids.some((id) => JSON.stringify(part).includes(id));
  try {
    for (const key of Object.keys(localStorage).filter((each) => each.startsWith(PREFIX) && each !== PREFIX + except)) {
      const value: unknown = JSON.parse(localStorage.getItem(key) ?? '');
      if (!isKept(key)) localStorage.removeItem(key);
      else if (Array.isArray(value)) localStorage.setItem(key, JSON.stringify(value.filter(isKept)));
      else if (isRecord(value))
        localStorage.setItem(key, JSON.stringify(Object.fromEntries(Object.entries(value).filter(isKept))));
      // The browser tells only the other tabs.
      dispatchEvent(new StorageEvent('storage', { key }));
    }
  } catch {
    // Storage is refused, and so holds nothing.
  }
}

export function useStored<Value>({ subscribe, read }: SharedValue<Value>): Value {
  return useSyncExternalStore(subscribe, read);
}
