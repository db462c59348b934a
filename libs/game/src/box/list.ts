import { say } from '../locales/say';
import type { Message } from '../message';
import { invalid, limitExceeded } from '../rules/decision';
import { refuse, type Steps } from '../rules/steps';

const MOST_LINES = 300;
const LONGEST_LINE = 500;
const SHOWN = 40;

/** One line of a pasted list, without its bullet or its number. */
export interface ListLine {
  readonly text: string;
  /** Names the line in a refusal. */
  readonly place: Message;
  /** It is the first, or comes after an empty line. */
  readonly opens: boolean;
}

export function* linesOf(list: string): Steps<never, ListLine[]> {
  const all = list.normalize().split(/\r\n?|[\n\u2028\u2029]/);
  if (all.length > MOST_LINES || all.some(({ length }) => length > LONGEST_LINE))
    yield* refuse(limitExceeded(say('list.too-long', { lines: MOST_LINES, letters: LONGEST_LINE })));
  const texts = all.map((line) => (/^[\s,;|]*$/.test(line) ? '' : line.trim().replace(/^(?:[-–*•]|\d+[.)])\s+/, '')));
  const lines = texts.flatMap((text, index) =>
    text
      ? { text, place: say('list.line', { number: index + 1, text: text.slice(0, SHOWN) }), opens: !texts[index - 1] }
      : [],
  );
  return lines.length ? lines : yield* refuse(invalid(say('list.empty')));
}

/** The first of these that a line holds divides it. So with a tab, as from a spreadsheet, a name may hold a comma. */
const SEPARATORS = [/\t/, /[;|]/, /[,:()]|\s[-–—]\s/];

export function cellsOf(text: string): string[] {
  const quoted: string[] = [];
  const masked = text.replace(
    /"([^"]*)"|“([^”]*)”/g,
    (_, plain?: string, curly?: string) => `\0${quoted.push(plain ?? curly ?? '')}\0`,
  );
  const separator = SEPARATORS.find((each) => each.test(masked));
  return (separator ? masked.split(separator) : [masked])
    .map((cell) => cell.replace(/\0(\d+)\0/g, (_, number: string) => quoted[Number(number) - 1] ?? '').trim())
    .filter(Boolean);
}

/** Like `cellsOf`, and a line with no separator is divided at its last number: `Raider 3 melee`. */
export function cellsAroundNumber(text: string): string[] {
  const cells = cellsOf(text);
  const parts = cells.length === 1 ? /^(?:(.*)\s)?(\d+)(?:\s(.*))?$/.exec(cells[0] ?? '')?.slice(1) : undefined;
  return parts?.filter(Boolean).map((part) => part.trim()) ?? cells;
}

export function numberIn(cell: string): number | undefined {
  return /^\d{1,4}$/.test(cell) ? Number(cell) : undefined;
}

/** Takes `3x`, `x3` or `3 ×` off the start or the end of a line. */
export function copiesIn(text: string): { readonly copies: number | undefined; readonly rest: string } {
  const [whole = '', first, last, after] =
    /^(\d{1,3}) ?[x×](?:\s+|$)|[\s,;][x×] ?(\d{1,3})$|[\s,;](\d{1,3}) ?[x×]$/i.exec(text) ?? [];
  const copies = first ?? last ?? after;
  return {
    copies: copies ? Number(copies) : undefined,
    rest: first ? text.slice(whole.length) : text.slice(0, text.length - whole.length),
  };
}
