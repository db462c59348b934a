import { useSyncExternalStore } from 'react';

let revision = 0;
const listeners = new Set<() => void>();

/** Tells every query on screen that its answer may be out of date. */
export function announceChange(): void {
  revision += 1;
  listeners.forEach((listener) => listener());
}

export function onChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useRevision(): number {
  return useSyncExternalStore(onChange, () => revision);
}
