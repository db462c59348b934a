import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  build: {
    // Nothing is inlined as a data: URL, so that a strict content security policy holds.
    assetsInlineLimit: 0,
    // A page reads it to learn that it is outdated, and what to keep for when the network is down.
    manifest: 'build.json',
  },
  server: { proxy: { '/graphql': { target: 'http://127.0.0.1:4747', ws: true } } },
});
