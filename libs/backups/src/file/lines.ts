import { badFile } from '../locales/say';
import { textOf, type FileSource } from './text';

/** An append holds 1 MB, and escaping can triple that. */
const LONGEST_LINE = 8_000_000;

export interface Line {
  readonly number: number;
  readonly value: unknown;
}

/** The JSON values of a file, one a line, in batches. One that a formatter has spread over several lines is put together. */
export async function* linesOf(source: FileSource): AsyncGenerator<Line[]> {
  let number = 0;
  let rest = '';
  let spread = '';

  function take(text: string, last = false): Line[] {
    number++;
    const trimmed = text.trim();
    if (trimmed === '{' || spread) {
      spread += trimmed;
      if (text.trimEnd() !== '}' && !last) return [];
    }
    const json = spread || trimmed;
    spread = '';
    try {
      return json ? [{ number, value: JSON.parse(json) }] : [];
    } catch {
      throw last ? badFile('backup.cut') : badFile('backup.bad-line', { line: number });
    }
  }

  for await (const piece of textOf(source)) {
    // A piece may end between the two characters of a Windows line end.
    const lines = (rest + piece).split(/\r\n|\n|\r(?!$)/);
    rest = lines.pop() ?? '';
    yield lines.flatMap((text) => take(text));
    if (rest.length + spread.length > LONGEST_LINE) throw badFile('backup.bad-line', { line: number + 1 });
  }
  yield take(rest, true);
}

/** In ASCII alone, which survives being saved in any encoding. */
export function lineOf(value: object): string {
  const escape = (letter: string): string => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value).replace(/[\u007f-\uffff]/g, escape)}\n`;
}
