// Errors from native code can come from another realm, where `instanceof` fails, so these go by shape.

export function codeOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : '';
}

export function oneLine(error: unknown): string {
  const message = typeof error === 'object' && error !== null && 'message' in error ? error.message : error;
  return String(message)
    .replace(/\s+/g, ' ')
    .replace(/[. ]+$/, '');
}
