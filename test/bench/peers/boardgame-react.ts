// Puts boardgame.io's React client on phones, to draw what the dashboard drew there. See `boardgame-page.js`.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { newFolder } from '../processes';
import { serveBoardgame } from './boardgame';

const DASHBOARD = join(__dirname, '../../../apps/dashboard/dist');

/** Builds the client as the dashboard is built, for production, and serves it with the dashboard's styles and fonts. */
export async function hostReactClient() {
  const { build } = await import('vite');
  const outDir = newFolder();
  await build({
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir,
      lib: { entry: join(__dirname, 'boardgame-page.js'), formats: ['iife'], name: 'page', fileName: () => 'page.js' },
    },
  });
  const files = createServer(async ({ url }, response) => {
    if (url === '/') return response.setHeader('content-type', 'text/html; charset=utf-8').end('<!doctype html>');
    if (url.endsWith('.css')) response.setHeader('content-type', 'text/css');
    response.end(await readFile(join(DASHBOARD, url)).catch(() => ''));
  }).listen(0, '127.0.0.1');
  await once(files, 'listening');

  async function seat(screen, port, playerID, copies) {
    const { page } = screen;
    await page.goto(`http://127.0.0.1:${files.address().port}/`);
    await page.evaluate((head) => (document.head.innerHTML = head), copies[0].head);
    await page.addScriptTag({ path: join(outDir, 'page.js') });
    await page.evaluate((match) => joinMatch(match), { port, playerID, pages: copies.map(({ root }) => root) });
    await screen.until(copies[0].text);
  }

  return {
    /** `copies` holds, for each screen, the dashboard's page before and after the press. The first screen moves. */
    async newMatch(tables, copies) {
      const server = await serveBoardgame({ tables });
      // Its server tells clients in the order that they joined, so the watcher goes first.
      for (const [player, [screen, pages]] of [...[...copies].entries()].reverse())
        await seat(screen, server.port, String(player), pages);
      return server;
    },
    close: () => files.close(),
  };
}
