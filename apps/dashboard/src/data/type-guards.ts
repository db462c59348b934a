export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

export const isText = (value: unknown): value is string => typeof value === 'string';

export const isTextList = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText);

export function isOneOf<Value>(allowed: readonly Value[]): (value: unknown) => value is Value {
  return (value): value is Value => allowed.some((it) => it === value);
}
