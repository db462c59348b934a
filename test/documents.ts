import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Kind, parse, print, visit } from 'graphql';
import { gameOperations } from '../apps/dashboard/src/api/game-operations';

const root = join(__dirname, '..');

export function definitionsIn(folder, files, pattern) {
  return readdirSync(join(root, folder), { recursive: true })
    .filter((name) => files.test(name))
    .flatMap((name) => [...readFileSync(join(root, folder, name), 'utf8').matchAll(pattern)])
    .flatMap(([, text]) => parse(text).definitions);
}

/** Each operation, with the fragments that it uses. */
export function operationsOf(definitions) {
  const fragments = definitions.filter(({ kind }) => kind === Kind.FRAGMENT_DEFINITION);
  return definitions
    .filter(({ kind }) => kind === Kind.OPERATION_DEFINITION)
    .map((operation) => {
      const parts = new Set([operation]);
      const FragmentSpread = (spread) => void parts.add(fragments.find(({ name }) => name.value === spread.name.value));
      for (const part of parts) visit(part, { FragmentSpread });
      return [...parts].map(print).join('\n');
    });
}

/** The operations and fragments in the dashboard's source. */
export const dashboard = [
  ...definitionsIn('apps/dashboard/src', /\.tsx?$/, /\bgraphql\(\s*`([^`]*)`/g),
  ...definitionsIn('apps/dashboard/src/api', /\.ts$/, /'(subscription [^']*)'/g),
  ...['V_SABOTAGE', 'MANDALORIAN'].flatMap((game) => parse(Object.values(gameOperations(game)).join('\n')).definitions),
];
