// A damaged record may have any shape. An error from native code can come from another realm, where `instanceof` fails.

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Undefined wherever the path leads nowhere. */
export function fieldAt(value: unknown, ...path: string[]): unknown {
  return path.reduce((found, name) => (isObject(found) ? found[name] : undefined), value);
}

export function textAt(value: unknown, ...path: string[]): string | undefined {
  const found = fieldAt(value, ...path);
  return typeof found === 'string' ? found : undefined;
}

export function codeOf(error: unknown): string {
  return textAt(error, 'code') ?? '';
}

export function oneLine(error: unknown): string {
  return (textAt(error, 'message') ?? String(error)).replace(/\s+/g, ' ').replace(/[. ]+$/, '');
}
