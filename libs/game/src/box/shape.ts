import { isLine, NAME_LENGTH, NOTE_LENGTH } from '../lines';
import { say } from '../locales/say';
import type { Message } from '../message';

/** Field names, and places in a list from 1. */
type Path = readonly (string | number)[];

/** One part of a box file. It gives the part's type, its check and its JSON Schema, so that the three cannot differ. */
export interface Shape<Value = unknown> {
  readonly schema: object;
  /** What is wrong with a value, if anything. */
  misfit(value: unknown, path: Path): Message | undefined;
  /** Never set. It carries the type for the compiler. */
  readonly type?: { readonly value: Value };
}

export type ValueOf<Of> = Of extends Shape<infer Value> ? Value : never;

type Shapes = Readonly<Record<string, Shape>>;
type ValuesOf<Of extends Shapes> = { readonly [Name in keyof Of]: ValueOf<Of[Name]> };
export type FieldValues<Needed extends Shapes, Others extends Shapes> = ValuesOf<Needed> & Partial<ValuesOf<Others>>;

const MOST_SHOWN = 40;

export function fits<Value>(shape: Shape<Value>, value: unknown): value is Value {
  return !shape.misfit(value, []);
}

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function at(path: Path): string {
  return path.map((step) => String(step).slice(0, MOST_SHOWN)).join(' › ');
}

function unless(sound: boolean, value: unknown, path: Path, wanted: Message): Message | undefined {
  if (sound) return undefined;
  const found = Array.isArray(value) ? '[…]' : isRecord(value) ? '{…}' : JSON.stringify(value).slice(0, MOST_SHOWN);
  return say('shape.misfit', { at: at(path), wanted, found });
}

function simple<Value>(schema: object, wanted: Message, test: (value: unknown) => boolean): Shape<Value> {
  return { schema, misfit: (value, path) => unless(test(value), value, path, wanted) };
}

function line(most: number): Shape<string> {
  const schema = { type: 'string', minLength: 1, maxLength: most };
  return simple(schema, say('shape.line', { most }), (value) => typeof value === 'string' && isLine(value, most));
}

export const name = line(NAME_LENGTH);
export const note = line(NOTE_LENGTH);
export const flag = simple<boolean>({ type: 'boolean' }, say('shape.flag'), (value) => typeof value === 'boolean');

export function whole(least: number, most: number): Shape<number> {
  return simple(
    { type: 'integer', minimum: least, maximum: most },
    say('shape.whole', { least, most }),
    (value) => typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most,
  );
}

export function oneOf<const Value extends string | number>(values: readonly Value[]): Shape<Value> {
  const wanted = say('shape.one-of', { values: values.join(', ') });
  return simple({ enum: values }, wanted, (value) => values.some((each) => each === value));
}

export function orNull<Value>(shape: Shape<Value>): Shape<Value | null> {
  return {
    schema: { anyOf: [shape.schema, { type: 'null' }] },
    misfit: (value, path) => (value === null ? undefined : shape.misfit(value, path)),
  };
}

export function described<Value>(description: string, shape: Shape<Value>): Shape<Value> {
  return { ...shape, schema: { description, ...shape.schema } };
}

export function listOf<Item>(item: Shape<Item>, most: number): Shape<readonly Item[]> {
  return {
    schema: { type: 'array', maxItems: most, items: item.schema },
    misfit: (value, path) =>
      Array.isArray(value) && value.length <= most
        ? value.map((each, index) => item.misfit(each, [...path, index + 1])).find(Boolean)
        : unless(false, value, path, say('shape.list', { most })),
  };
}

/** Any other field is refused, since a misspelt one would otherwise be lost unseen. */
export function fields<Needed extends Shapes, Others extends Shapes>(
  needed: Needed,
  others: Others,
): Shape<FieldValues<Needed, Others>> {
  const all = new Map<string, Shape>([...Object.entries(needed), ...Object.entries(others)]);
  const properties = Object.fromEntries([...all].map(([field, { schema }]) => [field, schema]));
  return {
    schema: { type: 'object', required: Object.keys(needed), additionalProperties: false, properties },
    misfit(value, path) {
      if (!isRecord(value)) return unless(false, value, path, say('shape.fields'));
      for (const [field, each] of Object.entries(value)) {
        const shape = all.get(field);
        if (!shape) return say('shape.unknown', { at: at([...path, field]), fields: [...all.keys()].join(', ') });
        const misfit = each === undefined ? undefined : shape.misfit(each, [...path, field]);
        if (misfit) return misfit;
      }
      const missing = Object.keys(needed).find((field) => value[field] === undefined);
      return missing === undefined ? undefined : say('shape.missing', { at: at([...path, missing]) });
    },
  };
}

/** The same shape under each of some names. */
export function eachOf<Value>(names: readonly string[], shape: Shape<Value>): Shape<Partial<Record<string, Value>>> {
  return fields({}, Object.fromEntries(names.map((each) => [each, shape])));
}
