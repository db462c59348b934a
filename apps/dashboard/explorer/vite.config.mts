import { defineConfig } from 'vite';
import { compressed } from '../compressed.mts';

/** GraphiQL is a page of its own, built once. Both builds of the dashboard copy it, and show it in a frame. */
export default defineConfig({
  plugins: [compressed],
  base: './',
  worker: { format: 'es' },
  build: {
    license: { fileName: 'licenses.md' },
    chunkSizeWarningLimit: 5000,
    reportCompressedSize: false,
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
});
