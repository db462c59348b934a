import { badLog } from './failures';

/** A file's text, in whichever encoding a spreadsheet or an editor saved it. */
export function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0x50 && second === 0x4b && bytes[2] === 3) throw badLog('log.zipped');
  if (first === 0x1f && second === 0x8b) throw badLog('log.zipped');
  if (first === 0xd0 && second === 0xcf) throw badLog('log.zipped');
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Cut in the middle of a letter, or damaged in one place, it is still UTF-8 if any other letter says so.
    const lenient = new TextDecoder().decode(bytes);
    if (/[\u00a0-\ufffc]/.test(lenient) && lenient.split('\ufffd').length <= 2) return lenient;
    // Without `stream`, some versions of Node read this as Latin-1, and lose ’ and €.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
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
