import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const nest = join(import.meta.dirname, '../../node_modules/@nestjs');
const PREFIX = '\0used-by-nest:';

/** Compiled by TypeScript, Nest calls lodash's `get` as `lodash_1.get`. */
function namesUsedOf(library: string): string[] {
  const use = new RegExp(`\\b${library.split('/').at(-1)}_1\\.(\\w+)`, 'g');
  const sources = ['common', 'core', 'cqrs/dist', 'graphql/dist'].flatMap((folder) =>
    readdirSync(join(nest, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.js') && !name.includes('node_modules'))
      .map((name) => readFileSync(join(nest, folder, name), 'utf8')),
  );
  return [...new Set(sources.flatMap((source) => [...source.matchAll(use)].map(([, name = '']) => name)))];
}

/** Nest requires the whole of lodash and RxJS, which a bundler cannot trim. This gives it only the names that it uses. */
export const nestImports: Plugin = {
  name: 'nest-imports',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^(lodash|rxjs|rxjs\/operators)$/ },
    handler: (id, importer) => (importer?.includes('@nestjs') ? PREFIX + id : null),
  },
  load: {
    filter: { id: new RegExp(`^${PREFIX}`) },
    handler(id) {
      const library = id.slice(PREFIX.length);
      const from = (name: string): string =>
        library === 'lodash' ? `{ default as ${name} } from 'lodash/${name}.js'` : `{ ${name} } from '${library}'`;
      return namesUsedOf(library)
        .map((name) => `export ${from(name)};`)
        .join('\n');
    },
  },
};
