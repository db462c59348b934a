export const languages = ['en', 'fr', 'es'] as const;
export type Language = (typeof languages)[number];

/** A string is shown as it is, a message is translated, and a list is joined with "and". */
export type Param = string | number | Message | readonly (string | Message)[];

/** Words that are not yet in any language. */
export interface Message {
  readonly key: string;
  readonly params?: Readonly<Record<string, Param>>;
}

/** Texts by key, each as an ICU message pattern in every language. */
export type Catalog = Readonly<Record<string, Readonly<Record<Language, string>>>>;

/** An event's plain fields as they are, for `select` and `plural`. Never give it a secret event. */
export function plainParams(event: object): Record<string, Param> {
  const params: Record<string, Param> = {};
  for (const [field, value] of Object.entries(event)) {
    if (typeof value !== 'object') params[field] = typeof value === 'number' ? value : String(value);
  }
  return params;
}

/** What stands between a prefix and a suffix, in those of a catalog's keys that have both. */
export type NameIn<
  Key,
  Prefix extends string,
  Suffix extends string = '',
> = Key extends `${Prefix}${infer Name}${Suffix}` ? Name : never;

type Say<Key extends string> = (key: Key, params?: Message['params']) => Message;

/** Makes a lib's `say`, which takes only the keys of that lib's catalog. */
export function createSay<Key extends string>(): Say<Key> {
  return (key, params) => (params ? { key, params } : { key });
}
