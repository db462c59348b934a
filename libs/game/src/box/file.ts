import { say } from '../locales/say';
import type { Message } from '../message';
import { invalid, type Refused } from '../rules/decision';
import type { GameId } from '../rules/game-types';
import type { Sourced } from '../rules/sourced';
import { described, fields, fits, isRecord, name, note, oneOf, type FieldValues, type Shape } from './shape';

const FORMAT = 'debrief-box';
const VERSION = 1;

/** The shape of one game's box file. Each of its `parts` may be left out. */
export function boxFileShape<Parts extends Readonly<Record<string, Shape>>>(
  game: GameId,
  parts: Parts,
): Shape<FieldValues<{ source: Shape<string> }, Parts>> {
  const source = described('Who typed the values in. Every value that is loaded is marked with it.', name);
  const header = { format: oneOf([FORMAT]), version: oneOf([VERSION]), game: oneOf([game]), source };
  const whole = fields(header, { $schema: note, ...parts });
  return { schema: whole.schema, misfit: (value, path) => whole.misfit(value, path) };
}

export function writeBoxFile(game: GameId, source: string, parts: object): string {
  const filled = Object.entries(parts).filter(([, part]) =>
    isRecord(part) ? Object.keys(part).length : Array.isArray(part) && part.length,
  );
  return `${JSON.stringify({ format: FORMAT, version: VERSION, game, source, ...Object.fromEntries(filled) }, null, 2)}\n`;
}

/** A file holds what a squad typed in or loaded. Every box has the guesses and the publisher's values already. */
export function toSave<Value>(sourced: Sourced<Value> | null | undefined): Value | undefined {
  return sourced?.source === 'entered' || sourced?.source === 'loaded' ? sourced.value : undefined;
}

export function countsToSave(
  counts: Readonly<Partial<Record<string, Sourced<number>>>>,
): Partial<Record<string, number>> {
  return Object.fromEntries(
    Object.entries(counts).flatMap(([id, count]) => (toSave(count) === undefined ? [] : [[id, count?.value]])),
  );
}

/** The item with only the fields that are set, in a list of one; or of none if it has no value. */
export function ifAny<Key extends object, Values extends object>(key: Key, values: Values): (Key & Values)[] {
  return Object.values(values).some((value) => value !== undefined) ? [{ ...key, ...values }] : [];
}

export function readBoxFile<File>(game: GameId, shape: Shape<File>, text: string): { file: File } | Refused {
  // A file in another encoding arrives with these in place of its accents, or between its letters.
  if (text.includes('\uFFFD') || text.includes('\0')) return invalid(say('box-file.encoding'));
  const parsed = parse(text.replace(/^\uFEFF/, ''));
  if ('refusal' in parsed) return parsed;
  const file = parsed.value;
  const fault = headerFault(game, file) ?? shape.misfit(file, []);
  return fault || !fits(shape, file) ? invalid(fault ?? say('box-file.other-file')) : { file };
}

function headerFault(game: GameId, file: unknown): Message | undefined {
  if (!isRecord(file) || file.format !== FORMAT) return say('box-file.other-file');
  if (typeof file.version === 'number' && file.version > VERSION) return say('box-file.newer');
  return typeof file.game === 'string' && file.game !== game ? say('box-file.other-game') : undefined;
}

function parse(text: string): { value: unknown } | Refused {
  const kept = new Map<string, number>();
  try {
    const value: unknown = JSON.parse(text, function (this: unknown, field, each: unknown) {
      if (!Array.isArray(this)) kept.set(field, (kept.get(field) ?? 0) + 1);
      return typeof each === 'string' ? each.trim().normalize() : each;
    });
    // Of a field that is written twice, JSON keeps only the last.
    const surplus: string[] = [];
    for (const [, quoted = '', colon] of text.matchAll(/("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?/g)) {
      if (!colon) continue;
      const field = String(JSON.parse(quoted));
      const left = kept.get(field) ?? 0;
      if (left < 1) surplus.push(field.slice(0, 40));
      kept.set(field, left - 1);
    }
    return surplus.length
      ? invalid(say('box-file.field-twice', { fields: [...new Set(surplus)].slice(0, 5).join(', ') }))
      : { value };
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1];
    const line = position ? text.slice(0, Number(position)).split('\n').length : 0;
    return invalid(say(text.includes(FORMAT) ? 'box-file.not-json' : 'box-file.other-file', { line }));
  }
}
