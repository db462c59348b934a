export const NAME_LENGTH = 80;
export const NOTE_LENGTH = 300;

const VISIBLE = /(?!\p{Default_Ignorable_Code_Point})[\p{L}\p{N}\p{P}\p{S}]/u;
const NOT_ON_A_LINE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u;

export function isLongerThan(text: string, most: number): boolean {
  return Array.from(text.slice(0, 2 * most + 1)).length > most;
}

/** One visible line of text, such as a name or a note. */
export function isLine(text: string, most: number): boolean {
  return !isLongerThan(text, most) && VISIBLE.test(text) && !NOT_ON_A_LINE.test(text);
}
