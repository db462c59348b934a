import type { Game, LoggedPlay, Message, PlayResult } from '@debrief/game';
import { isAmbiguous, isBlankDate, ordersShown, readingsOf, type DateOrder, type Readings } from './dates';
import { badLog, tooMany } from './failures';
import { readBgStats } from './formats/bg-stats';
import { readBgg } from './formats/bgg';
import { readCsv } from './formats/csv';
import { limits } from './limits';
import { say } from './locales/say';
import { PlayKeys } from './play-keys';
import type { RawPlay, LogFormat, InAllLanguages } from './raw-play';
import type { SetUpReader, SetUpRead } from './set-up-reader';
import { decode } from './text';

/** A play of one of our games. Its mission and result are null where players must fill them in. */
export interface FoundPlay extends SetUpRead, Pick<LoggedPlay, 'players'> {
  readonly keys: readonly string[];
  readonly game: Game;
  readonly date: string | null;
  readonly result: PlayResult | null;
  /** Why the result is not known. */
  readonly doubt: Message | null;
  /** What the file says of the mission and the characters. */
  readonly written: string;
  readonly names: readonly string[];
  readonly minutes: number | null;
  readonly comment: string | null;
  readonly commentCut: boolean;
}

export interface Skipped {
  readonly place: Message;
  readonly date: string | null;
  readonly otherGame: boolean;
  readonly reason: Message;
}

export interface PlayLog {
  readonly source: LogFormat;
  readonly plays: readonly FoundPlay[];
  readonly skipped: readonly Skipped[];
}

/** The file can be read only once people say whether its days or its months come first. */
interface DateQuestion {
  readonly question: Message;
  readonly readings: Readings;
}

interface ReadOptions {
  readonly setUpReaders: readonly SetUpReader[];
  readonly inAllLanguages: InAllLanguages;
  readonly dates?: DateOrder | undefined;
}

/** How a zip file, a gzip file and an old Excel workbook begin. */
const ARCHIVES = [
  [0x50, 0x4b, 3],
  [0x1f, 0x8b],
  [0xd0, 0xcf],
];

/** Tells the format from the contents, since people rename files. Throws a `Failure` that names the cause. */
export function readPlayLog(
  bytes: Uint8Array,
  { setUpReaders, inAllLanguages, dates }: ReadOptions,
): PlayLog | DateQuestion {
  if (ARCHIVES.some((start) => start.every((byte, at) => bytes[at] === byte))) throw badLog('log.zipped');
  const { source, entries } = entriesOf(decode(bytes), inAllLanguages);
  if (entries.length > limits.entries) throw tooMany();
  const dated = entries.map((entry) => ({
    entry,
    readings: readingsOf(entry.date),
    setUpReader:
      setUpReaders.find(({ game }) => game.playLog.bggId === entry.bggId) ??
      setUpReaders.find((each) => each.isTitle(entry.game)),
  }));
  const shown = ordersShown(dated.map(({ readings }) => readings));
  const order = dates ?? (shown.length === 1 ? shown[0] : undefined);
  const unsure = dated.find(({ setUpReader, readings }) => setUpReader && isAmbiguous(readings));
  if (unsure && !order) {
    const { place, date } = unsure.entry;
    return { question: say('log.ambiguous-date', { place, text: date }), readings: unsure.readings };
  }

  const plays: FoundPlay[] = [];
  const skipped: Skipped[] = [];
  const keys = new PlayKeys();
  for (const { entry, readings, setUpReader } of dated) {
    const date = order ? readings[order] : (readings['day-first'] ?? readings['month-first']);
    const { place, game } = entry;
    const skip = (reason: Message): void => void skipped.push({ place, date, reason, otherGame: !setUpReader });
    if (!setUpReader) skip(game ? say('log.skip.other-game', { game: lineOf(game) }) : say('log.skip.no-game'));
    else if (entry.ignored) skip(say('log.skip.ignored'));
    else if (date === null && !isBlankDate(entry.date)) skip(say('log.skip.date', { text: lineOf(entry.date) }));
    else if (keys.isRepeated(entry)) skip(say('log.skip.twice'));
    else if (plays.length + entry.quantity > limits.plays) throw tooMany();
    else {
      const play = playOf(entry, setUpReader, date);
      for (let copy = 0; copy < entry.quantity; copy++) plays.push({ ...play, keys: keys.next(entry, play) });
    }
  }
  return { source, plays, skipped };
}

function entriesOf(text: string, inAllLanguages: InAllLanguages): { source: LogFormat; entries: RawPlay[] } {
  const trimmed = text.trimStart();
  if (!trimmed) throw badLog('log.empty');
  if (/^\{\s*"(debrief|stream)"/.test(trimmed)) throw badLog('log.backup');
  if (/^[{[]/.test(trimmed)) return { source: 'bg-stats', entries: readBgStats(text) };
  if (trimmed.startsWith('<')) return { source: 'bgg', entries: readBgg(trimmed) };
  return { source: 'csv', entries: readCsv(text, inAllLanguages) };
}

function playOf(entry: RawPlay, setUpReader: SetUpReader, date: string | null): Omit<FoundPlay, 'keys'> {
  const { result, players, minutes } = entry;
  const comment = Array.from(tidy(entry.comment.replace(/\r\n?/g, '\n'), /(?![\n\t])[\p{Cc}\p{Cs}]/gu));
  const tidied = (texts: readonly string[]): string[] => texts.slice(0, limits.names).map((it) => lineOf(it, 400));
  const roles = entry.roles.slice(0, limits.names);
  const boards = tidied(entry.boards);
  return {
    ...setUpReader.read({ boards, roles: tidied(roles), extras: tidied(entry.extras) }),
    ...(typeof result === 'string' ? { result, doubt: null } : { result: null, doubt: result }),
    game: setUpReader.game,
    date,
    written: lineOf([...boards, ...roles].join(' · '), 400),
    names: entry.names.flatMap((name) => lineOf(name) || []).slice(0, limits.names),
    players: players !== null && players <= limits.names ? players : null,
    minutes: minutes !== null && minutes <= limits.minutes ? minutes : null,
    comment: comment.slice(0, limits.comment).join('') || null,
    commentCut: comment.length > limits.comment,
  };
}

function tidy(text: string, unwanted: RegExp): string {
  return text.normalize('NFC').replace(unwanted, ' ').trim();
}

function lineOf(text: string, most: number = limits.name): string {
  return Array.from(tidy(text.slice(0, 4 * most), /[\s\p{Cc}\p{Cs}]+/gu))
    .slice(0, most)
    .join('')
    .trim();
}
