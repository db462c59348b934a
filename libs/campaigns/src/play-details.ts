export interface Participant {
  /** Any name. It need not be a member's. */
  readonly name: string;
  /** One person may play several characters, and is then listed once for each. */
  readonly character: string | null;
}

/** What players say about one terrain or mission, beside its log. No rule or verdict reads it. */
export interface PlayDetails {
  /** YYYY-MM-DD, on the players' own calendar. */
  readonly date: string | null;
  readonly people: readonly Participant[];
  readonly minutes: number | null;
  readonly note: string | null;
}

export const NO_DETAILS: PlayDetails = { date: null, people: [], minutes: null, note: null };

/** The first time zone to begin a day is this far ahead of UTC. */
const AHEAD_MS = 14 * 3_600_000;

/** The latest day that has begun anywhere. */
export function latestDay(now: Date): string {
  return new Date(now.getTime() + AHEAD_MS).toISOString().slice(0, 10);
}

/** Histories and charts need an instant. At 10:00 UTC it is the same day from Hawaii to New Zealand. */
export function instantOf(date: string): string {
  return `${date}T10:00:00.000Z`;
}

/** Where statistics place something that was recorded at a time. On its own day it keeps that time, and so its order. */
export function playedAt(recordedAt: string, date: string | null): string {
  return date === null || recordedAt.startsWith(date) ? recordedAt : instantOf(date);
}

/** The details of a play that took several sittings, as an operation does. Its date is given apart. */
export function mergeDetails(sittings: readonly PlayDetails[], date: string | null): PlayDetails {
  const people = sittings.flatMap((each) => each.people);
  const minutes = sittings.reduce((sum, each) => sum + (each.minutes ?? 0), 0);
  const notes = sittings.flatMap(({ note }) => note ?? []);
  return {
    date,
    people: sittings.length > 1 ? distinctPeople(people) : people,
    minutes: minutes || null,
    note: notes.length ? notes.join('\n') : null,
  };
}

export function distinctPeople(people: readonly Participant[]): Participant[] {
  return [...new Map(people.map((each) => [JSON.stringify([each.name, each.character]), each])).values()];
}
