// Nest, Apollo and class-validator load some modules at every start, for features that we do not use. The server's bundle
// and the worker's get an empty module in their place, and a build fails if our code asks for such a feature.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Plugin } from 'vite';

export interface LeftOut {
  /** As the libraries import them. */
  readonly modules: RegExp;
  /** The words in a source file that need these modules, apart from an import of one. */
  readonly neededBy?: (source: string) => readonly string[];
}

const root = join(import.meta.dirname, '..');
const COMMENT_LINES = /^ *(\/\/|\/?\*[* ]).*/gm;
const EMPTY = '\0left-out';

/** The names of class-validator that are known to run without the checks for strings. */
const VALIDATION_IN_USE = [
  'ArrayMaxSize',
  'IsArray',
  'IsOptional',
  'Length',
  'Max',
  'Min',
  'ValidateBy',
  'ValidateNested',
  'validateSync',
];

export function words(pattern: RegExp): (source: string) => string[] {
  return (source) => source.match(new RegExp(`\\b(${pattern.source})\\b`, 'g')) ?? [];
}

function otherValidation(source: string): string[] {
  const imports = [...source.matchAll(/^(?:import|export) (?!type )([^;]*) from 'class-validator[^']*'/gm)];
  return imports
    .flatMap(([, names = '']) => names.split(/[{},]/))
    .map((name) => name.trim())
    .filter((name) => name && !name.startsWith('type ') && !VALIDATION_IN_USE.includes(name));
}

const ON_EVERY_HOST: readonly LeftOut[] = [
  // Optional peers, which are not installed.
  { modules: /^(@nestjs\/(microservices|websockets|platform-express).*|class-transformer\/storage)$/ },
  { modules: /^(validator\/lib\/(?!isLength$).*|libphonenumber-js.*)$/, neededBy: otherValidation },
  {
    // Making a schema from text, and writing its types to files.
    modules: /^(@graphql-tools\/.*|graphql-tag|tinyglobby|chokidar|ts-morph|\.\/graphql-definitions\.factory)$/,
    neededBy: words(/autoSchemaFile|typeDefs|typePaths|GraphQL(DefinitionsFactory|TypesLoader)/),
  },
  {
    modules: /^(\.\/federation|@apollo\/(gateway|subgraph|federation).*)$/,
    neededBy: words(/\w*Federation\w*|ApolloGateway\w*/),
  },
  {
    modules: /^subscriptions-transport-ws$/,
    neededBy: words(/installSubscriptionHandlers|subscriptions-transport-ws/),
  },
  { modules: /^@apollo\/usage-reporting-protobuf$/, neededBy: words(/ApolloServerPlugin(UsageReporting|InlineTrace)/) },
];

/** The source files of a host and of the libs, without their tests. */
function sourcesOf(app: string): string[] {
  return [join(app, 'src'), join(root, 'libs')].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.ts') && !/\.spec\.ts$|\btesting\b/.test(name))
      .map((name) => join(folder, name)),
  );
}

function refusal(file: string, name: string): string {
  return `${relative(root, file)} uses ${name}, which may need a module that is left out. See scripts/left-out.mts.`;
}

/** `app` is a host's folder, and `more` is what that host alone leaves out. */
export function leaveOut(app: string, more: readonly LeftOut[] = []): Plugin {
  const all = [...ON_EVERY_HOST, ...more];
  return {
    name: 'leave-out',
    enforce: 'pre',
    buildStart() {
      for (const file of sourcesOf(app)) {
        const source = readFileSync(file, 'utf8').replace(COMMENT_LINES, '');
        const [name] = all.flatMap(({ neededBy }) => neededBy?.(source) ?? []);
        if (name) this.error(refusal(file, name));
      }
    },
    resolveId: {
      filter: { id: all.map(({ modules }) => modules) },
      handler(id, importer = '') {
        return importer.includes('node_modules') ? EMPTY : this.error(refusal(importer, id));
      },
    },
    load: { filter: { id: new RegExp(`^${EMPTY}$`) }, handler: () => 'module.exports = {};' },
  };
}
