import { playResults } from '@debrief/game';
import { CsvError, parse } from 'csv-parse/sync';
import { unguarded } from '../csv/cells';
import { columnTerms, resultTerms, type PlayColumn } from '../csv/columns';
import { badLog, tooMany } from '../failures';
import { limits } from '../limits';
import { say } from '../locales/say';
import type { RawPlay, InAllLanguages } from '../raw-play';
import { countOf, normalized } from '../text';
import { Vocabulary } from '../vocabulary';
import { partsOf } from './seats';

const SEPARATORS = [',', ';', '\t', '|'];
const TITLE_LINES = 20;
const NOTHING = /^(|-|–|n\/?a|#n\/a|null|none|nan|\?+)$/i;

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** The parser itself passes over empty rows, since a spreadsheet may save a million of them. */
function rowsOf(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  let linesRead = 0;
  try {
    parse(text, {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      skip_empty_lines: true,
      skip_records_with_empty_values: true,
      on_record(cells, { lines }) {
        const line = lines + 1 - cells.join().split('\n').length;
        rows.push({ line, cells: cells.map((cell) => unguarded(cell.trim())) });
        linesRead = lines;
        if (rows.length > limits.entries) throw tooMany();
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const line =
      1 + text.split('\n').findIndex((each, at) => at >= linesRead && each.replaceAll('""', '').includes('"'));
    throw badLog('log.open-quote', { line });
  }
  return rows;
}

/** The CSV of plays that Debrief writes, also after a spreadsheet has saved it again. */
export function readCsv(written: string, inAllLanguages: InAllLanguages): RawPlay[] {
  const text = written.replace(/\r\n?/g, '\n');
  const [titles, results] = [new Vocabulary(columnTerms, inAllLanguages), new Vocabulary(resultTerms, inAllLanguages)];
  const columnsOf = (cells: readonly string[]): string[] =>
    cells.map((cell) => titles.exactly(cell.slice(0, limits.name).replace(/\(.*\)/, ''))[0] ?? '');
  const isHeader = (cells: readonly string[]): boolean => ['date', 'game'].every((it) => columnsOf(cells).includes(it));

  const top = text
    .split('\n', 1000)
    .filter((line) => /\p{L}/u.test(line))
    .slice(0, TITLE_LINES);
  const delimiter = SEPARATORS.find((each) => top.some((line) => isHeader(line.split(each, 100))));
  const rows = delimiter === undefined ? [] : rowsOf(text, delimiter);
  const header = rows.find(({ cells }) => isHeader(cells));
  if (!header) throw badLog('log.no-header');
  const columns = columnsOf(header.cells);
  const summary = inAllLanguages(say('log.column.summary')).map(normalized);
  if (!columns.includes('result') && header.cells.some((cell) => summary.includes(normalized(cell))))
    throw badLog('log.moments');
  const twice = columns.findIndex((it, at) => it && it !== 'options' && columns.indexOf(it) < at);
  if (twice >= 0) throw badLog('log.column-twice', { line: header.line, title: header.cells[twice] ?? '' });

  const plays = rows.filter(({ line, cells }) => line > header.line && cells.join() !== header.cells.join());
  return plays.map(({ line, cells }): RawPlay => {
    if (cells.slice(columns.length).some(Boolean)) throw badLog('log.extra-cells', { line });
    const all = (column: PlayColumn): string[] => cells.filter((it, at) => columns[at] === column && !NOTHING.test(it));
    const cell = (column: PlayColumn): string => all(column)[0] ?? '';
    const players = countOf(cell('players'));
    const names = namesIn(cell('names') || (players ? '' : cell('players')), cell('characters'));
    const result = playResults.find((each) => results.exactly(cell('result')).includes(each));
    const doubt = cell('result') ? say('log.doubt.unread', { text: cell('result') }) : say('log.doubt.no-result');
    return {
      place: say('log.place.line', { number: line }),
      keys:
        cell('id')
          .toLowerCase()
          .match(/[a-z-]{1,20}:\S+/g) ?? [],
      rowId: rowIdOf(cell('id')),
      bggId: null,
      game: cell('game'),
      date: cell('date'),
      ignored: false,
      quantity: 1,
      boards: partsOf(cell('mission')),
      roles: partsOf(cell('characters')),
      extras: all('options'),
      names,
      players: players ?? (names.length || null),
      minutes: minutesOf(cell('minutes')),
      duration: cell('minutes'),
      comment: cell('comment'),
      result: result ?? doubt,
    };
  });
}

/** A spreadsheet may save 17 as `17.0`, and 1017 as `1,017`. */
function rowIdOf(text: string): string {
  const number = /^[\d., ']{1,15}$/.test(text) && !/[.,]\d?[1-9]$|[.,][1-9]0$/.test(text) ? countOf(text) : null;
  return String(number ?? text.normalize('NFKC').toLowerCase());
}

/** Our own export writes "Ana (Sniper)", once for each of her characters. */
function namesIn(text: string, characters: string): string[] {
  const cast = characters.split(', ');
  const names = text.split(/[,;／]/).filter((name) => /\D/.test(name));
  const bare = names.map((name) => {
    const [, person = name, role] = /^(.*) \(([^()]+)\)$/.exec(name) ?? [];
    return role && cast.includes(role) ? person.trim() : name;
  });
  return bare.filter((name, at) => name === names[at] || bare.indexOf(name) === at);
}

/** A spreadsheet may hold a duration as hours and minutes. */
function minutesOf(text: string): number | null {
  const [, hours, minutes = 0] = /^(\d\d?) ?[:h] ?(\d\d)?(?::\d\d)?$/i.exec(text) ?? [];
  return hours === undefined ? countOf(text) : Number(hours) * 60 + Number(minutes) || null;
}
