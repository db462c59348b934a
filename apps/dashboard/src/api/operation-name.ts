import type { Operation } from 'urql';

export function operationName({ definitions }: Operation['query']): string {
  return definitions.find((it) => 'operation' in it)?.name?.value ?? '';
}
