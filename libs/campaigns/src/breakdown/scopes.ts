import type { Game } from '@debrief/game';
import type { CountedPlay } from './counted-play';
import { personKey } from './groupings';
import { narrow, type Narrowing } from './narrow';

/** A filter that has running totals of its own. */
export type Scope = 'all' | `${'month' | 'character' | 'person'} ${string}`;

/** Where the finished games of a breakdown come from. No game is in both parts. */
export interface Sources {
  /** Their totals are added up. */
  readonly scopes: readonly Scope[];
  /** Their games are read one by one. */
  readonly months: readonly string[];
}

const NO_FILTER: Narrowing = { subjects: [], person: null, moments: null };

/** Such as `2025-03`, and empty for a game without a date. */
export function monthOf({ at }: CountedPlay): string {
  return at?.slice(0, 7) ?? '';
}

/** The scopes that a game is in, and what each sees of it. */
export function scopesOf(game: Game, play: CountedPlay): Map<Scope, CountedPlay | undefined> {
  const scopes = new Map<Scope, CountedPlay | undefined>([['all', play]]);
  if (play.at) scopes.set(`month ${monthOf(play)}`, play);
  for (const id of play.characters) scopes.set(`character ${id}`, narrow(game, play, { ...NO_FILTER, subjects: [id] }));
  for (const { name: person } of play.people)
    scopes.set(`person ${personKey(person)}`, narrow(game, play, { ...NO_FILTER, person }));
  return scopes;
}

/** `months` are all in which the squad has finished a game. */
export function sourcesOf(narrowing: Narrowing, months: readonly string[]): Sources {
  const { subjects, person, since, until, span, place, result, turn, moments } = narrowing;
  const [from, to] = [since?.getTime() ?? -Infinity, until?.getTime() ?? Infinity];
  const isDated = !!(since ?? until);
  const touched = isDated ? months.filter((month) => from < endOf(month) && startOf(month) < to) : months;

  const personal = subjects.map((id): Scope => `character ${id}`);
  if (person !== null) personal.push(`person ${personKey(person)}`);
  const hasTotals = personal.length + Number(isDated) <= 1 && ![span, place, result, turn, moments].some(Boolean);
  if (!hasTotals) return { scopes: [], months: touched };
  if (!isDated) return { scopes: [personal[0] ?? 'all'], months: [] };

  const isWhole = (month: string): boolean => from <= startOf(month) && endOf(month) <= to;
  return {
    scopes: touched.filter(isWhole).map((month): Scope => `month ${month}`),
    months: touched.filter((month) => !isWhole(month)),
  };
}

function startOf(month: string): number {
  return Date.parse(month);
}

function endOf(month: string): number {
  const start = new Date(month);
  return start.setUTCMonth(start.getUTCMonth() + 1);
}
