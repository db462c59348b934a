import type { ComponentType } from 'react';

export function lazyScreen(
  load: () => Promise<{ default: ComponentType }>,
): () => Promise<{ Component: ComponentType }> {
  return async () => ({ Component: (await load()).default });
}
