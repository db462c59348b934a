import { analyse } from 'chardet';
import { limits } from './limits';

/** chardet's confidence in UTF-8 when it has seen no whole letter beyond ASCII. */
const NO_EVIDENCE = 10;

/**
 * A file's text, in whichever encoding a spreadsheet or an editor saved it. Only chardet's findings of Unicode count:
 * on a short file, its choice between code pages is a guess. It knows UTF-16 only by a byte-order mark.
 */
export function decode(bytes: Uint8Array): string {
  const unmarked = ['utf-16be', 'utf-16le'].find((_, at) => bytes[at] === 0);
  const unicode = analyse(bytes).find(({ name, confidence }) => /^UTF-(8|16)/.test(name) && confidence > NO_EVIDENCE);
  const encoding = unmarked ?? unicode?.name ?? 'windows-1252';
  // Without `stream`, some versions of Node read Windows-1252 as Latin-1, and lose ’ and €.
  return new TextDecoder(encoding).decode(bytes, { stream: true });
}

/** Lower-case words without accents or punctuation. Digits make words of their own, so that "M2" is "m 2". */
export function wordsOf(text: string): string[] {
  const bare = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return (bare.match(/\p{L}+|\d+/gu) ?? []).map((word) => word.replace(/^0+(?=\d)/, ''));
}

export function normalized(text: string): string {
  return wordsOf(text).join('');
}

/** A whole number above 0, however a spreadsheet dressed it: `45`, `45.0`, `45,00`, `45 min`, `1,200`. */
export function countOf(value: unknown): number | null {
  const text = typeof value === 'number' || typeof value === 'string' ? String(value).normalize('NFKC').trim() : '';
  const [, digits = '0'] = /^\+?(\d{1,3}(?:[., ']\d{3})+|\d+)(?:[.,]\d{1,2})?(?: ?min\w*\.?)?$/i.exec(text) ?? [];
  return Number(digits.replace(/\D/g, '')) || null;
}

export function isYes(value: unknown): boolean {
  return value === true || value === 1 || (typeof value === 'string' && /^\s*(true|1|yes)\s*$/i.test(value));
}

export function tidy(text: string, unwanted: RegExp): string {
  return text.normalize('NFC').replace(unwanted, ' ').trim();
}

export function lineOf(text: string, most: number = limits.name): string {
  return Array.from(tidy(text.slice(0, 4 * most), /[\s\p{Cc}\p{Cs}]+/gu))
    .slice(0, most)
    .join('')
    .trim();
}
