import { translate, type OwnComponents } from '@debrief/engine';
import type { Param } from '@debrief/game';

/** In English and on one line, since a file's own words must not steer the terminal, or pass for a line of ours. */
export function printable(text: Param, own?: OwnComponents): string {
  return translate(text, 'en', own).replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ');
}
