import type { Message } from '@debrief/game';
import { Failure } from '@debrief/journal';
import { isAmbiguous, isBlankDate, ordersShown, readingsOf, type DateOrder, type Readings } from './dates';
import { tooMany } from './failures';
import { noticesOfPages } from './formats/bgg-pages';
import { parseLog } from './formats/parse-log';
import { playOf, type FoundPlay } from './found-play';
import { limits } from './limits';
import { say } from './locales/say';
import { PlayKeys } from './play-keys';
import { sources, type InAllLanguages, type LogFormat, type RawLog, type RawPlay } from './raw-play';
import type { SetUpReader } from './set-up-reader';
import { lineOf } from './text';

export interface LogFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface Skipped {
  readonly place: Message;
  readonly date: string | null;
  readonly otherGame: boolean;
  readonly reason: Message;
}

export interface PlayLog {
  readonly sources: readonly LogFormat[];
  readonly plays: readonly FoundPlay[];
  readonly skipped: readonly Skipped[];
  /** What to know of the files as a whole, such as that pages are missing. */
  readonly notices: readonly Message[];
}

/** A file can be read only once people say whether its days or its months come first. */
interface DateQuestion {
  readonly question: Message;
  readonly readings: Readings;
}

interface ReadOptions {
  readonly setUpReaders: readonly SetUpReader[];
  readonly inAllLanguages: InAllLanguages;
  readonly dates?: DateOrder | undefined;
  /** A later date is in the future. */
  readonly today: string;
}

interface Entry extends RawPlay {
  readonly readings: Readings;
  /** Undefined for another game. */
  readonly reader: SetUpReader | undefined;
  /** What follows the game's title, such as the name of an expansion. */
  readonly subtitle: string;
}

/** Reads files as one log, in which a play that several of them hold comes once. Throws a `Failure` that names the cause. */
export function readPlayLog(files: readonly LogFile[], options: ReadOptions): PlayLog | DateQuestion {
  if (files.length > limits.files)
    throw new Failure('LIMIT_EXCEEDED', say('log.too-many-files', { most: limits.files }));
  const isOnly = files.length === 1;
  const logs = files.map((file) =>
    isOnly ? parseLog(file.bytes, options.inAllLanguages) : parseOneOfSeveral(file, options),
  );
  if (logs.reduce((sum, { entries }) => sum + entries.length, 0) > limits.entries) throw tooMany();
  // Of a play that two apps hold, BG Stats knows more.
  logs.sort((a, b) => sources.indexOf(a.source) - sources.indexOf(b.source));

  const plays: FoundPlay[] = [];
  const skipped: Skipped[] = [];
  for (const { source, entries: raw } of logs) {
    const entries = raw.map((entry) => entryOf(entry, options.setUpReaders));
    const [shown, another] = ordersShown(entries.map(({ readings }) => readings));
    const own = another ? undefined : shown;
    const order = isOnly ? (options.dates ?? own) : (own ?? options.dates);
    const unsure = entries.find(({ reader, readings }) => reader && isAmbiguous(readings));
    if (unsure && !order) {
      const { place, date, readings } = unsure;
      return { question: say('log.ambiguous-date', { place, text: date }), readings };
    }

    const [keys, inEarlierFiles] = [new PlayKeys(), new Set(plays.flatMap((play) => play.keys))];
    const expansions = source === 'bgg' ? expansionsPosted(entries) : new Map<Entry, Entry>();
    for (const entry of entries) {
      const { place, game, readings, reader } = entry;
      const date = order ? readings[order] : (readings['day-first'] ?? readings['month-first']);
      const skip = (reason: Message): void => void skipped.push({ place, date, reason, otherGame: !reader });
      if (!reader) skip(game ? say('log.skip.other-game', { game: lineOf(game) }) : say('log.skip.no-game'));
      else if (entry.ignored) skip(say('log.skip.ignored'));
      else if (date === null && !isBlankDate(entry.date)) skip(say('log.skip.date', { text: lineOf(entry.date) }));
      else if (keys.isRepeated(entry)) skip(say('log.skip.twice'));
      else if (expansions.has(entry)) skip(say('log.skip.expansion', { game: lineOf(game) }));
      else if (plays.length + entry.quantity > limits.plays) throw tooMany();
      else {
        const added = [...expansions].flatMap(([expansion, base]) => (base === entry ? expansion.subtitle : []));
        const extras = [...entry.extras, entry.subtitle, ...added];
        const play = playOf({ ...entry, extras }, reader, { source, date, today: options.today });
        const copies = Array.from({ length: entry.quantity }, () => keys.next(entry, reader.game, { ...play, date }));
        const fresh = copies.filter((each) => !each.some((key) => inEarlierFiles.has(key)));
        if (!fresh.length) skip(say('log.skip.other-file'));
        plays.push(...fresh.map((each) => ({ ...play, keys: each })));
      }
    }
  }
  return { sources: [...new Set(logs.map(({ source }) => source))], plays, skipped, notices: noticesOfPages(logs) };
}

/** Each place and each refusal then names its file. */
function parseOneOfSeveral({ name, bytes }: LogFile, { inAllLanguages }: ReadOptions): RawLog {
  const inFile = (text: Message): Message => say('log.in-file', { file: lineOf(name), text });
  try {
    const log = parseLog(bytes, inAllLanguages);
    return { ...log, entries: log.entries.map((entry) => ({ ...entry, place: inFile(entry.place) })) };
  } catch (error) {
    throw error instanceof Failure ? new Failure(error.code, inFile(error.reason)) : error;
  }
}

function entryOf(entry: RawPlay, readers: readonly SetUpReader[]): Entry {
  const readings = readingsOf(entry.date);
  const byId = readers.find(({ game }) => game.playLog.bggId === entry.bggId);
  if (byId) return { ...entry, readings, reader: byId, subtitle: '' };
  const [byName = { reader: undefined, subtitle: '' }] = readers.flatMap((reader) => {
    const subtitle = reader.subtitleIn(lineOf(entry.game, 2 * limits.name));
    return subtitle === undefined ? [] : { reader, subtitle };
  });
  return { ...entry, readings, ...byName };
}

/** BoardGameGeek logs an expansion as a play of its own. Gives those that stand beside a play of their game on that day, each with that play. */
function expansionsPosted(entries: readonly Entry[]): Map<Entry, Entry> {
  const dayOf = ({ reader, date }: Entry): string => `${reader?.game.id} ${date}`;
  const isBase = ({ reader, bggId }: Entry): boolean => reader?.game.playLog.bggId === bggId;
  const bases = new Map(entries.filter(isBase).map((entry) => [dayOf(entry), entry]));
  return new Map(
    entries.flatMap((entry) => {
      const base = entry.subtitle && !isBlankDate(entry.date) && bases.get(dayOf(entry));
      return base ? [[entry, base] as const] : [];
    }),
  );
}
