import { isRecord } from '../data/type-guards';
import { stored, useStored } from './stored';

const KEPT_DRAFTS = 20;
const FRESH_MS = 12 * 60 * 60 * 1000;

interface Draft {
  name: string;
  at: number;
  value: unknown;
}

const areDrafts = (value: unknown): value is Draft[] => Array.isArray(value) && value.every(isRecord);
const drafts = stored('drafts', areDrafts, []);
const opened = Date.now();

const others = (all: Draft[], name: string): Draft[] => all.filter((draft) => draft.name !== name);

/** State that survives a reload. Last week's half-filled form is not offered as today's. */
export function useDraft<Value>(
  name: string,
  fits: (value: unknown) => value is Value,
  blank: Value,
): [Value, (value: Value) => void] {
  const value = useStored(drafts).find((draft) => draft.name === name && draft.at > opened - FRESH_MS)?.value;
  return [
    fits(value) ? value : blank,
    (next) => drafts.update((all) => [...others(all, name), { name, at: Date.now(), value: next }].slice(-KEPT_DRAFTS)),
  ];
}

/** Drops the draft of this name, and those named under it. */
export function dropDrafts(name: string): void {
  drafts.update((all) => others(all, name).filter((draft) => !draft.name.startsWith(`${name}/`)));
}
