import { clashesAmong, namesOf, type Game, type Message } from '@debrief/game';
import { limits } from './limits';
import { say } from './locales/say';
import { fingerprintOf, type PlayFacts } from './play-facts';
import type { LogFormat, RawPlay } from './raw-play';
import type { SetUpReader } from './set-up-reader';
import { lineOf, tidy } from './text';

/** A play of one of our games. */
export interface FoundPlay extends PlayFacts {
  readonly keys: readonly string[];
  readonly source: LogFormat;
  readonly fingerprint: string;
  readonly game: Game;
  /** The missions that its words could mean. */
  readonly candidates: readonly string[];
  /** Why the result is not known. */
  readonly doubt: Message | null;
  /** What the file says of the mission and the characters. */
  readonly written: string;
  /** Its date in the file, if that is still to come. `date` is then null. */
  readonly futureDate: string | null;
  /** What else of it was not taken as written. */
  readonly warnings: readonly Message[];
}

interface Reading {
  readonly source: LogFormat;
  readonly date: string | null;
  readonly today: string;
}

const LONGEST_WORDS = 400;

export function playOf(entry: RawPlay, reader: SetUpReader, { source, date, today }: Reading): Omit<FoundPlay, 'keys'> {
  const [{ game }, { result, players, minutes, duration = '' }] = [reader, entry];
  const letters = Array.from(tidy(entry.comment.replace(/\r\n?/g, '\n'), /(?![\n\t])[\p{Cc}\p{Cs}]/gu));
  const tidied = (texts: readonly string[]): string[] =>
    texts.slice(0, limits.names).map((it) => lineOf(it, LONGEST_WORDS));
  const [boards, roles] = [tidied(entry.boards), tidied(entry.roles)];
  const { mission, candidates, options, characters, unread } = reader.read({
    boards,
    roles,
    extras: tidied(entry.extras),
  });
  const clashes = clashesAmong(game, options);
  const futureDate = date !== null && date > today ? date : null;
  const facts: PlayFacts = {
    mission,
    result: typeof result === 'string' ? result : null,
    options: options.filter((id) => !clashes.flat().includes(id)),
    characters,
    players: players !== null && players <= limits.names ? players : null,
    date: futureDate ? null : date,
    names: entry.names.flatMap((name) => lineOf(name) || []).slice(0, limits.names),
    minutes: minutes !== null && minutes <= limits.minutes ? minutes : null,
    comment: letters.slice(0, limits.comment).join('') || null,
  };
  return {
    ...facts,
    source,
    game,
    futureDate,
    fingerprint: fingerprintOf(source, facts),
    candidates: candidates.length ? candidates : reader.missionsMentioned(lineOf(entry.comment, LONGEST_WORDS)),
    doubt: typeof result === 'string' ? null : result,
    written: lineOf([...boards, ...roles].join(' · '), LONGEST_WORDS),
    warnings: [
      ...clashes.map((ids) => say('log.warning.clash', { names: namesOf(game.playLog.options, ids) })),
      // On BoardGameGeek the same field holds real colours.
      ...(unread.length && source !== 'bgg' ? [say('log.warning.unread', { words: unread })] : []),
      ...(facts.minutes === null && /[1-9\p{L}]/u.test(duration)
        ? [say('log.warning.duration', { text: lineOf(duration) })]
        : []),
      ...(letters.length > limits.comment ? [say('log.warning.comment-cut')] : []),
    ],
  };
}
