import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin, type Rolldown } from 'vite';
import { compressed } from './compressed.mts';

const worker = join(import.meta.dirname, '../worker/dist');
/** The rest of that folder is for SQLite's ways to store, which we do not use. */
const workerFiles = readdirSync(worker).filter((name) => /^engine-|\.wasm$/.test(name));

/** Adds the files of `npm run build:worker` to the build, and so to its manifest. */
const withWorker: Plugin = {
  name: 'with-worker',
  apply: 'build',
  buildStart() {
    for (const name of workerFiles)
      this.emitFile({ type: 'asset', name, fileName: `assets/${name}`, source: readFileSync(join(worker, name)) });
  },
};

/** A static host sends no security headers of ours, so the page carries the policy. */
const forStaticHost: Plugin = {
  name: 'for-static-host',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: {
        'http-equiv': 'Content-Security-Policy',
        content:
          "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; base-uri 'none'",
      },
    },
  ],
};

const explorer = join(import.meta.dirname, 'explorer/dist');
const explorerHash = createHash('sha256').update(readFileSync(join(explorer, 'index.html')));
const explorerFolder = `assets/graphiql-${explorerHash.digest('hex').slice(0, 8)}`;

/** Copies the explorer's build. It stays out of the manifest, so that no page fetches it ahead. */
const withExplorer = (mode: string): Plugin => ({
  name: 'with-explorer',
  writeBundle({ dir = '' }) {
    const filter = (file: string): boolean => mode !== 'site' || !file.endsWith('.gz');
    cpSync(explorer, join(dir, explorerFolder), { recursive: true, filter });
  },
});

/** The screens that must open quickly, each by the modules that its route loads. */
const QUICK_SCREENS = {
  squad: /\/(squad-layout|squad-screen)\.tsx$/,
  terrain: /\/(squad-layout|table-route|v-sabotage\/table\/table-screen)\.tsx$/,
  mission: /\/(squad-layout|table-route|mandalorian\/table\/table-screen)\.tsx$/,
};

/** Names a shared module's file after the quick screens that need it, so that they load no code of other screens. */
function sharedFile(id: string, graph: Rolldown.ChunkingContext): string {
  const users = new Set([id]);
  for (const user of users) graph.getModuleInfo(user)?.importers.forEach((importer) => users.add(importer));
  const screens = Object.entries(QUICK_SCREENS).filter(([, roots]) => [...users].some((user) => roots.test(user)));
  return ['shared', ...screens.map(([name]) => name)].join('-');
}

/** `--mode site` builds the app that needs no server. */
export default defineConfig(({ mode }) => ({
  plugins: [react(), withWorker, withExplorer(mode), mode === 'site' ? forStaticHost : compressed],
  base: mode === 'site' ? './' : '/',
  define: {
    'import.meta.env.EXPLORER': JSON.stringify(`${explorerFolder}/index.html`),
    'import.meta.env.WORKER': JSON.stringify(`assets/${workerFiles.find((name) => name.endsWith('.js'))}`),
  },
  build: {
    outDir: mode === 'site' ? '../../dist/site' : 'dist',
    emptyOutDir: true,
    license: { fileName: 'licenses.md' },
    // Nothing is inlined as a data: URL, so that a strict content security policy holds.
    assetsInlineLimit: 0,
    // A page reads it to learn that it is outdated, and what to keep for when the network is down.
    manifest: 'build.json',
    // Left to itself the build makes a file of each part that screens share, and the table takes fifty requests to open.
    cssCodeSplit: false,
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'first', tags: ['$initial'] },
            { name: sharedFile, debugName: 'shared', minShareCount: 2, includeDependenciesRecursively: false },
          ],
        },
      },
    },
  },
  server: { proxy: { '/graphql': { target: 'http://127.0.0.1:4747', ws: true } } },
}));
