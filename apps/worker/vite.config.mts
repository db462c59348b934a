// Packs the engine into one script for a Web Worker. The dashboard's builds take it from apps/worker/dist.
import { join } from 'node:path';
import { defineConfig } from 'vite';
import project from '../../package.json' with { type: 'json' };
import { nestImports } from './nest-imports.mts';

const root = join(import.meta.dirname, '../..');

/** Node's modules, and the packages that Nest and class-validator import for features that we do not use. */
const absent = [
  /^(node:)?(async_hooks|crypto|fs|http|os|path|perf_hooks|repl|stream|url|util)$/,
  /^(chokidar|tinyglobby|ts-morph|ws|graphql-ws.*|subscriptions-transport-ws|libphonenumber-js.*|file-type)$/,
  // Parts of Nest itself: the HTTP application, the REPL, federation, and writing types to files.
  /^\.\/(nest-application|repl|federation|graphql-definitions\.factory)$/,
  // What Nest needs to make a schema from text.
  /^(@graphql-tools\/.*|graphql-tag)$/,
  // Of all the string checks behind class-validator, we use only `Length`.
  /^validator\/lib\/(?!isLength$).*/,
  /^(@nestjs\/(microservices|websockets|platform-express).*|@apollo\/.*|class-transformer\/storage)$/,
];

/** Nest names GraphQL types after their classes. */
const keepNames = { class: true, function: false };

export default defineConfig({
  base: './',
  plugins: [nestImports],
  define: { 'import.meta.env.VERSION': JSON.stringify(project.version) },
  resolve: {
    alias: [
      { find: /^@debrief\/([a-z-]+)(\/[a-z]+)?$/, replacement: join(root, 'libs/$1/src$2') },
      // Its entry for browsers holds only the decorators.
      { find: /^@nestjs\/graphql$/, replacement: join(root, 'node_modules/@nestjs/graphql/dist/index.js') },
      ...absent.map((find) => ({ find, replacement: join(import.meta.dirname, 'src/ports/node-modules.ts') })),
    ],
  },
  build: {
    assetsDir: '',
    assetsInlineLimit: 0,
    modulePreload: false,
    chunkSizeWarningLimit: 3000,
    reportCompressedSize: false,
    license: { fileName: 'engine-licenses.md' },
    rolldownOptions: {
      input: { engine: join(import.meta.dirname, 'src/main.ts') },
      output: { keepNames: true, minify: { mangle: { keepNames }, compress: { keepNames } }, codeSplitting: false },
    },
  },
});
