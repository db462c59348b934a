// Packs the built API and its libraries into a few files. Node spends most of a start on finding and reading thousands,
// and a global install would ignore the lockfile and the overrides.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { defineConfig } from 'vite';
import { leaveOut } from '../../scripts/left-out.mts';

const built = join(import.meta.dirname, '../../dist/apps/api');

/** The files that run as processes of their own, each named by a neighbour as `join(__dirname, 'name.js')`. */
const children = readdirSync(join(built, 'src'), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.js'))
  .map((file) => join(built, 'src', file))
  .flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/__dirname, '([\w-]+\.js)'/g)].map(([, name]) => join(dirname(file), name)),
  );

/** Optional peers of Nest and ws, which must find them missing. */
const notInstalled = ['@as-integrations/express5', '@fastify/view', 'bufferutil', 'utf-8-validate'];

export default defineConfig({
  plugins: [leaveOut(import.meta.dirname)],
  ssr: {
    noExternal: true,
    // As Node's `require` does. Two copies of `graphql`, one of each kind of module, would not know each other's types.
    resolve: { mainFields: ['main'], conditions: ['node'] },
  },
  build: {
    ssr: true,
    target: 'node20',
    outDir: join(built, 'bundle'),
    emptyOutDir: true,
    reportCompressedSize: false,
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      input: [join(built, 'src/main.js'), ...children],
      external: ['@resvg/resvg-wasm', 'better-sqlite3', 'env-paths', ...notInstalled],
      output: {
        format: 'cjs',
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
        // Nest names GraphQL types after their classes.
        keepNames: true,
        // V8 keeps the source in memory, at two bytes a character if one of them is beyond Latin-1.
        comments: false,
        minify: { compress: false, mangle: false, codegen: { removeWhitespace: false, asciiOnly: true } },
      },
    },
  },
});
