// Packs the engine into one script for a Web Worker. The dashboard's builds take it from apps/worker/dist.
import { join } from 'node:path';
import { defineConfig } from 'vite';
import project from '../../package.json' with { type: 'json' };
import { leaveOut, words, type LeftOut } from '../../scripts/left-out.mts';
import { nestImports } from './nest-imports.mts';

const root = join(import.meta.dirname, '../..');

/** Those that Nest imports. */
const nodeModules = /^(node:)?(async_hooks|crypto|fs|http|os|path|perf_hooks|repl|stream|url|util)$/;

const onlyForServers: LeftOut[] = [
  { modules: /^\.\/(nest-application|repl)$/, neededBy: words(/NestFactory\.create|NestApplication|repl/) },
  { modules: /^(ws|graphql-ws.*)$/, neededBy: words(/GqlSubscriptionService/) },
  { modules: /^file-type$/, neededBy: words(/FileTypeValidator|addFileTypeValidator/) },
];

/** Nest names GraphQL types after their classes. */
const keepNames = { class: true, function: false };

export default defineConfig({
  base: './',
  plugins: [leaveOut(import.meta.dirname, onlyForServers), nestImports],
  define: { 'import.meta.env.VERSION': JSON.stringify(project.version) },
  resolve: {
    alias: [
      { find: /^@debrief\/([a-z-]+)(\/[a-z]+)?$/, replacement: join(root, 'libs/$1/src$2') },
      // Its entry for browsers holds only the decorators.
      { find: /^@nestjs\/graphql$/, replacement: join(root, 'node_modules/@nestjs/graphql/dist/index.js') },
      { find: nodeModules, replacement: join(import.meta.dirname, 'src/ports/node-modules.ts') },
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
