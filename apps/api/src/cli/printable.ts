import { translate } from '@debrief/engine';
import type { Param } from '@debrief/game';

/** In English and on one line, since a file's own words must not steer the terminal, or pass for a line of ours. */
export function printable(text: Param): string {
  return translate(text, 'en').replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ');
}
