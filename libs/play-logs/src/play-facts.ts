import type { LoggedPlay } from '@debrief/game';
import { platform } from '@debrief/platform';

/** All that is kept of a play. Null or an empty list is unknown. */
export interface PlayFacts extends LoggedPlay {
  readonly date: string | null;
  readonly names: readonly string[];
  readonly minutes: number | null;
  readonly comment: string | null;
}

/** Stored fingerprints are in this order. */
export const factNames = [
  'mission',
  'result',
  'options',
  'characters',
  'players',
  'date',
  'names',
  'minutes',
  'comment',
] as const;
export type FactName = (typeof factNames)[number];

/** A fact as text, in which the order of a list does not show. It is empty for what is unknown. */
export function textOf(facts: PlayFacts, name: FactName): string {
  const value = facts[name] ?? '';
  return typeof value === 'object' ? [...new Set(value)].sort().join('\n') : String(value);
}

/** A short hash of each fact, so that a later reading of the same log can tell which ones were changed there. */
export function fingerprintOf(source: string, facts: PlayFacts): string {
  const hashes = factNames
    .map((name) => textOf(facts, name))
    .map((text) => text && platform.crypto.sha256(text).slice(0, 6));
  return `${source}:${hashes.join('.')}`;
}

/** Undefined if none of the earlier fingerprints is of this source. */
export function factsChanged(fingerprint: string, earlier: readonly string[]): FactName[] | undefined {
  const [source, ...now] = fingerprint.split(/[:.]/);
  const before = earlier
    .find((each) => each.startsWith(`${source}:`))
    ?.split(/[:.]/)
    .slice(1);
  return before && factNames.filter((_, at) => now[at] !== before[at]);
}

export function pickFacts(facts: PlayFacts, names: readonly FactName[]): Partial<PlayFacts> {
  return Object.fromEntries(names.map((name) => [name, facts[name]]));
}
