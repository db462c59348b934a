import type { Param } from '@debrief/game';
import { BYTE_ORDER_MARK, csvOf } from '@debrief/play-logs';
import type { RequestContext } from '../../graphql/context';
import { translate } from '../../graphql/translate';

const DECIMALS = 4;

/** A chart's lines for a spreadsheet, in the request's language. */
export function statisticsCsv(lines: readonly Param[][], { language, own }: RequestContext): string {
  const cellOf = (cell: Param): string | number => {
    if (typeof cell === 'object') return translate(cell, language, own);
    return typeof cell === 'number' ? Number(cell.toFixed(DECIMALS)) : cell;
  };
  return BYTE_ORDER_MARK + csvOf(lines.map((line) => line.map(cellOf)));
}
