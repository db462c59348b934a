import { useSyncExternalStore } from 'react';
import { type SharedValue, sharedValue } from './shared-value';

export interface Stored<Value> extends SharedValue<Value> {
  /** Changes what is stored now, which another tab may have written while this one slept. */
  update: (change: (value: Value) => Value) => void;
}

/** A value kept on this device. Where storage is refused or full, it lasts as long as the page. */
export function stored<Value>(name: string, fits: (value: unknown) => value is Value, fallback: Value): Stored<Value> {
  const key = `debrief.${name}`;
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

export function useStored<Value>({ subscribe, read }: SharedValue<Value>): Value {
  return useSyncExternalStore(subscribe, read);
}
