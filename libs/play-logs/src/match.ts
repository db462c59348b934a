import { knownMission, type GameId } from '@debrief/game';
import { factNames, factsChanged, textOf, type FactName, type PlayFacts } from './play-facts';
import { areOfOneLog, isContentKey, lookUpKey, rowOfKey } from './play-keys';
import type { FoundPlay } from './found-play';

/** A play that the squad has. */
export interface PlayHere extends PlayFacts {
  /** Null for a play that is still to be imported, from another of the files. */
  readonly campaignId: string | null;
  readonly game: GameId;
  /** A log does not bring it back or change it, and no other play is compared with it. */
  readonly discarded: boolean;
  /** The kind of log that it was imported from, if it was. */
  readonly source: string | null;
  readonly keys: readonly string[];
  readonly fingerprints: readonly string[];
  /** When its result was recorded, if that has to stand in for its date. */
  readonly recordedAt: string | null;
}

export interface Match {
  readonly here: PlayHere;
  /** Otherwise players must say whether the two are one play. */
  readonly isSure: boolean;
  /** What the file would complete or correct. */
  readonly changes: readonly FactName[];
}

const DAY_MS = 86_400_000;
/** From noon UTC, this reaches both ends of a day in any time zone. */
const SAME_DAY_MS = 26 * 3_600_000;

type Test = (play: FoundPlay, here: PlayHere) => boolean;

/** A row without an id is read otherwise once the box has more in it, or once a cell has been filled in. */
const isReadAgain: Test = (play, here) => isIdlessRow(play, here) && conflictsOf(play, here).length === 0;

const hasNewDate: Test = (play, here) => {
  const row = rowOfKey(play.keys[0] ?? '');
  return !!row && here.keys.some((key) => rowOfKey(key) === row) && conflictsOf(play, here).length === 0;
};

const isEditedRow: Test = (play, here) => isIdlessRow(play, here) && conflictsOf(play, here).length === 1;

const isLoggedTwice: Test = (play, here) =>
  play.date !== null &&
  !areOfOneLog(play.keys, here.keys) &&
  !isIdlessRow(play, here) &&
  (here.date === play.date ||
    Math.abs(Date.parse(here.recordedAt ?? '') - Date.parse(`${play.date}T12:00Z`)) <= SAME_DAY_MS) &&
  conflictsOf(play, here).every((name) => name !== 'mission' && name !== 'result');

/** The surer ones first. Each is put either to the discarded plays or to the others. */
const TESTS: readonly { test: Test; isSure?: boolean; discarded?: boolean }[] = [
  { test: isReadAgain, isSure: true },
  { test: isReadAgain, isSure: true, discarded: true },
  { test: hasNewDate },
  { test: isEditedRow },
  { test: isLoggedTwice },
];

/** For each play that was read, the play that it is or may be: one of the squad's, or a new one from another kind of log. */
export function matchPlays(plays: readonly FoundPlay[], squad: readonly PlayHere[]): (Match | undefined)[] {
  const matches = new Map<FoundPlay, Match>();
  const others: PlayHere[] = [];
  for (const source of new Set(plays.map((play) => play.source))) {
    const own = plays.filter((play) => play.source === source);
    for (const [play, match] of matchOneLog(own, [...squad, ...others])) matches.set(play, match);
    others.push(...own.filter((play) => !matches.has(play)).map(notYetHere));
  }
  return plays.map((play) => matches.get(play));
}

function notYetHere(play: FoundPlay): PlayHere {
  const facts = { ...factsOf(play), keys: play.keys, game: play.game.id };
  return { ...facts, campaignId: null, source: null, discarded: false, fingerprints: [], recordedAt: null };
}

/** The surer tests choose first, and none chooses a play that is taken. */
function matchOneLog(plays: readonly FoundPlay[], squad: readonly PlayHere[]): Map<FoundPlay, Match> {
  const byKey = new Map(
    squad.flatMap((here) => here.keys.flatMap((key) => [[lookUpKey(key), here] as const, [key, here] as const])),
  );
  const matches = new Map<FoundPlay, Match>();
  const taken = new Set<PlayHere>();
  function take(play: FoundPlay, here: PlayHere | undefined, isSure: boolean): void {
    if (!here) return;
    taken.add(here);
    matches.set(play, matchOf(play, here, isSure));
  }
  for (const play of plays)
    take(play, play.keys.flatMap((key) => byKey.get(key) ?? byKey.get(lookUpKey(key)) ?? [])[0], true);

  const index = new Map<string, Set<PlayHere>>();
  for (const here of squad.filter((each) => !taken.has(each)))
    for (const word of indexWords(here.game, daysOf(here), here.keys))
      index.set(word, (index.get(word) ?? new Set()).add(here));
  for (const { test, isSure = false, discarded = false } of TESTS) {
    for (const play of plays.filter((each) => !matches.has(each))) {
      const near = indexWords(play.game.id, [play.date], play.keys).flatMap((word) => [...(index.get(word) ?? [])]);
      take(
        play,
        near.find((each) => !taken.has(each) && each.discarded === discarded && test(play, each)),
        isSure,
      );
    }
  }
  return matches;
}

function indexWords(game: GameId, days: readonly (string | null)[], keys: readonly string[]): string[] {
  return [...days.map((day) => `${game} ${day}`), ...keys.flatMap((key) => rowOfKey(key) ?? [])];
}

function daysOf({ date, recordedAt }: PlayHere): (string | null)[] {
  if (recordedAt === null) return [date];
  return [-1, 0, 1].map((days) => new Date(Date.parse(recordedAt) + days * DAY_MS).toISOString().slice(0, 10));
}

function isIdlessRow({ source, date, keys }: FoundPlay, here: PlayHere): boolean {
  const isOwnRow = keys.every((key) => isContentKey(key) || rowOfKey(key));
  return isOwnRow && source === here.source && date === here.date && here.keys.every(isContentKey);
}

/** The facts that both know, and that cannot both be true. */
function conflictsOf(found: FoundPlay, here: PlayHere): FactName[] {
  const play = factsOf(found);
  const within = (some: PlayFacts, all: PlayFacts): boolean =>
    some.characters.every((id) => all.characters.includes(id));
  const differing = (['mission', 'result', 'minutes'] as const).filter(
    (name) => play[name] !== null && here[name] !== null && play[name] !== here[name],
  );
  return within(play, here) || within(here, play) ? differing : [...differing, 'characters'];
}

function factsOf(play: FoundPlay): PlayFacts {
  return { ...play, mission: knownMission(play.game, play.mission) };
}

/**
 * A log corrects the facts that have changed in it since it was last read, so what players corrected here stays. A log
 * that was not read before only fills in what is unknown.
 */
function matchOf(found: FoundPlay, here: PlayHere, isSure: boolean): Match {
  if (here.source === null || here.discarded) return { here, isSure, changes: [] };
  const play = factsOf(found);
  const isEdited = !isSure && here.source === found.source;
  const news =
    factsChanged(found.fingerprint, here.fingerprints) ?? factNames.filter((name) => isEdited || !textOf(here, name));
  return {
    here,
    isSure,
    changes: news.filter((name) => textOf(play, name) && textOf(play, name) !== textOf(here, name)),
  };
}
