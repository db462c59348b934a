import { stringify } from 'csv-stringify/sync';

// A spreadsheet that splits at semicolons or tabs ignores our quotes, so a cell may also begin after one, or a line end.
const BEGINS = String.raw`(?<=^|[;\t\r\n])`;
const FORMULA = String.raw`(?='*[ "]*[=+\-@＝＋－＠]|'*[\t\r])`;
const UNGUARDED = new RegExp(BEGINS + FORMULA, 'g');
const GUARD = new RegExp(`${BEGINS}'${FORMULA}`, 'g');

export type Cell = string | number | null;

/** Without it, Excel reads UTF-8 as the local code page. */
export const BYTE_ORDER_MARK = '\ufeff';

/** Text that starts like a formula gets an apostrophe before it, so that it stays text. */
export function csvOf(rows: readonly (readonly Cell[])[]): string {
  const guarded = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? cell.replace(UNGUARDED, "'") : cell)),
  );
  return stringify(guarded, { record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ });
}

export function unguarded(cell: string): string {
  return cell.replace(GUARD, '');
}
