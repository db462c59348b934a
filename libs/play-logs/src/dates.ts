import { languages } from '@debrief/game';
import { wordsOf } from './text';

export const dateOrders = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof dateOrders)[number];

/** What a date is when its day comes first, and when its month does, as YYYY-MM-DD. Null where it cannot be read so. */
export type Readings = Readonly<Record<DateOrder, string | null>>;

let monthNames: string[][] | undefined;

/** Not made as the module loads, since the first date format would slow every start. */
function namesOfMonths(): string[][] {
  return (monthNames ??= Array.from({ length: 12 }, (_, month) =>
    languages.flatMap((language) =>
      wordsOf(new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' }).format(Date.UTC(2000, month))),
    ),
  ));
}

/** A play's day is the one on the players' own calendar, so a time and a zone after it change nothing. */
const TIME = /(?:[T\s,]+|,?\s+(?:at|à|a las)\s+)\d{1,2}[:h]\d\d.*$/i;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);
const LONGEST = 100;
const DAY_MS = 86_400_000;

/** BoardGameGeek writes zeros for a play without a date. */
export function isBlankDate(text: string): boolean {
  return !/[^\s0:-]/.test(text);
}

export function readingsOf(written: string): Readings {
  const text = written.slice(0, LONGEST).normalize('NFKC').trim().replace(TIME, '');
  const either = (day: string | null): Readings => ({ 'day-first': day, 'month-first': day });

  const yearFirst =
    /^(\d{4})\D{1,2}(\d\d?)\D{1,2}(\d\d?)\D?$/.exec(text) ?? /^(\d{4})(\d\d)(\d\d)(?:T\d+Z?)?$/.exec(text);
  if (yearFirst) return either(dayOf(yearFirst[1], yearFirst[2], yearFirst[3]));
  if (/^[3-9]\d{4}([.,]\d+)?$/.test(text))
    return either(new Date(SPREADSHEET_EPOCH + parseInt(text) * DAY_MS).toISOString().slice(0, 10));

  const [, one, mark, other, year] = /^(\d\d?)([/.-]) ?(\d\d?)\2 ?(\d{4}|\d\d)$/.exec(text) ?? [];
  // 25-03-01 may begin with its year. Nobody puts the month first between dots.
  if (mark === '-' && year?.length === 2) return either(null);
  if (mark === '.') return either(dayOf(year, other, one));
  if (mark) return { 'day-first': dayOf(year, other, one), 'month-first': dayOf(year, one, other) };
  return either(spelledOut(text));
}

/** `1 March 2025`, `Sat, Mar 1st, 2025`, `1-mars-25`, `martes, 4 de febrero de 2025`. */
function spelledOut(text: string): string | null {
  const words = wordsOf(text);
  const numbers = text.match(/\d+/g) ?? [];
  const monthsFor = (word: string): number[] =>
    namesOfMonths().flatMap((names, at) =>
      word.length > 2 && names.some((name) => name.startsWith(word)) ? at + 1 : [],
    );
  // The last one, as a weekday comes before it and "mar." may be either.
  const month = words.map(monthsFor).findLast((months) => months.length === 1)?.[0];
  if (!month || numbers.length !== 2) return null;
  const [day, year] = numbers[0].length === 4 ? numbers.toReversed() : numbers;
  return dayOf(year, String(month), day);
}

function dayOf(year = '', month = '', day = ''): string | null {
  const iso = `${year.length === 2 ? `20${year}` : year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return isDay(iso) ? iso : null;
}

export function isDay(text: string): boolean {
  const time = /^(19[7-9]|2[01]\d)\d-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

/** The order that a file's dates show, if any of them can be read one way only. */
export function ordersShown(all: readonly Readings[]): DateOrder[] {
  const isReadOneWay = (it: Readings): boolean => (it['day-first'] === null) !== (it['month-first'] === null);
  return dateOrders.filter((order) => all.some((it) => isReadOneWay(it) && it[order] !== null));
}

export function isAmbiguous({ 'day-first': one, 'month-first': other }: Readings): boolean {
  return one !== null && other !== null && one !== other;
}
