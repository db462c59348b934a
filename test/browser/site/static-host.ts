import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const BASE = '/games/debrief/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

/** The files of `npm run build:site`, by their paths. */
export function builtSite() {
  const folder = join(__dirname, '../../../dist/site');
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return new Map(
    names
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name.replaceAll('\\', '/'), readFileSync(join(folder, name))]),
  );
}

/** A later build, as a browser sees one: every script and style sheet has another name. */
export function nextBuild(files: Map<string, Buffer>) {
  const names = [...files.keys()].flatMap((name) => /^assets\/(.+\.(js|css))$/.exec(name)?.[1] ?? []);
  const renamed = (text: string) => names.reduce((all, name) => all.replaceAll(name, `next-${name}`), text);
  return new Map(
    [...files].map(([name, content]) => [
      renamed(name),
      /\.(js|json|html)$/.test(name) ? Buffer.from(renamed(content.toString())) : content,
    ]),
  );
}

/** Serves files under a base path as GitHub Pages does: no rewrite rule, and ten minutes in the browser's cache. */
export async function startStaticHost() {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url!, 'http://127.0.0.1');
    const name = pathname.startsWith(BASE) ? pathname.slice(BASE.length) || 'index.html' : '';
    if (host.unreachable?.test(name)) return void request.socket.destroy();
    host.requested.push(name);
    const content = host.files.get(name);
    const type = TYPES[extname(name)] ?? 'application/octet-stream';
    response.writeHead(content ? 200 : 404, content && { 'content-type': type, 'cache-control': 'max-age=600' });
    response.end(content);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  const host = {
    url: `http://127.0.0.1:${server.address().port}${BASE}`,
    files: builtSite(),
    requested: [] as string[],
    /** A request for such a file loses its connection. */
    unreachable: undefined as RegExp | undefined,
    stop() {
      server.closeAllConnections();
      return once(server.close(), 'close');
    },
  };
  return host;
}
