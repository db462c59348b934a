import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { WebSocketServer } from 'ws';
import { copyLog } from '../e2e/log';
import { useBrowser } from './browser';

const root = join(__dirname, '..', '..');
const built = join(root, 'apps/worker/dist');
const TYPES = { '.js': 'text/javascript', '.wasm': 'application/wasm' };

const files = new Map([
  ['/page.js', join(__dirname, 'page.js')],
  ['/comlink.js', join(root, 'node_modules/comlink/dist/esm/comlink.mjs')],
  ...readdirSync(built).map((name): [string, string] => [`/${name}`, join(built, name)]),
]);
const script = [...files.keys()].find((path) => /^\/engine-.*\.js$/.test(path));
const PAGE = `<body data-worker="${script}"><script type="module" src="/page.js"></script>`;

/**
 * Stands in for `startServer`. It serves /graphql, its socket and /files on loopback, by passing each request to the
 * built worker in Chromium. Its own port makes it an origin, with an IndexedDB of its own.
 */
export async function startDevice(data, debrief) {
  const fromPage = new EventEmitter();
  let pageSocket;

  async function call(name, ...args) {
    const id = randomUUID();
    pageSocket.send(JSON.stringify({ id, call: name, args }));
    const [{ value, error }] = await once(fromPage, id);
    if (error) throw new Error(`The worker's ${name} failed: ${error}`);
    return value;
  }

  async function answer(request) {
    const { url: path, headers } = request;
    if (path === '/') return [200, 'text/html', PAGE];
    if (files.has(path)) return [200, TYPES[extname(path)], readFileSync(files.get(path))];
    const bytes = await buffer(request);
    const content = path === '/graphql' ? { body: bytes.toString() } : { file: bytes.toString('base64') };
    const { status, body, file } = await call('fetch', { path, headers, ...content });
    return body
      ? [status, 'application/json', body]
      : [status, 'application/octet-stream', Buffer.from(file, 'base64')];
  }

  /** As much of graphql-ws as a client needs. */
  function serveSocket(socket) {
    const say = (message) => socket.send(JSON.stringify(message));
    const open = new Set();
    let headers;
    const end = (id) => open.delete(id) && pageSocket.send(JSON.stringify({ call: 'unsubscribe', args: [id] }));
    socket.on('close', () => open.forEach(end));
    socket.on('message', async (text) => {
      const { type, id, payload } = JSON.parse(text);
      if (type === 'complete') end(id);
      if (type === 'connection_init') {
        headers = payload;
        say({ type: 'connection_ack' });
      }
      if (type !== 'subscribe') return;
      const request = { path: '/graphql', headers, body: JSON.stringify(payload) };
      if (!/^\s*subscription/.test(payload.query)) {
        say({ id, type: 'next', payload: JSON.parse((await call('fetch', request)).body) });
        return say({ id, type: 'complete' });
      }
      open.add(id);
      fromPage.on(id, ({ result }) =>
        say(result === null ? { id, type: 'complete' } : { id, type: 'next', payload: JSON.parse(result) }),
      );
      await call('subscribe', id, request);
    });
  }

  const http = createServer(async (request, response) => {
    const [status, type, body] = await answer(request).catch((error) => [500, 'text/plain', error.message]);
    response.writeHead(status, { 'content-type': type }).end(body);
  });
  const sockets = new WebSocketServer({ server: http }).on('connection', (socket, { url }) => {
    if (url !== '/page') return serveSocket(socket);
    pageSocket = socket.on('message', (text) => {
      const message = JSON.parse(text);
      fromPage.emit(message.subscription ?? message.id, message);
    });
    fromPage.emit('ready');
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${http.address().port}`;

  const { browser, leave } = await useBrowser();
  const page = await browser.newPage();
  let stderr = '';
  page.on('console', (message) => (stderr += `${message.text()}\n`));
  await Promise.all([once(fromPage, 'ready'), page.goto(url)]);
  await call('start');

  async function restart(_signal, meanwhile = undefined) {
    await call('kill');
    await meanwhile?.();
    await call('start');
  }
  const loseProjectionsAndRestart = () => restart('SIGKILL', () => call('loseImage'));

  const device = {
    url,
    data,
    env: {},
    output: () => ({ stdout: '', stderr }),
    restart,
    killAndRestart: () => restart('SIGKILL'),
    rebuildAndRestart: loseProjectionsAndRestart,
    loseProjectionsAndRestart,
    /** Calls a method of the worker's `CopyHost`. */
    copies: (method, ...args) => call('copies', method, ...args),
    image: () => call('image'),
    records: async () => (await call('rows')).map(({ json, ...row }) => ({ ...row, data: JSON.parse(json) })),

    /** The command gets a copy of the device's log, so what it writes does not reach the device. */
    async run(...args) {
      await copyLog(device, data);
      return debrief([...args, '--data', data]);
    },

    async stop() {
      await page.close();
      await leave();
      for (const socket of sockets.clients) socket.terminate();
      http.close().closeAllConnections();
      rmSync(data, { recursive: true, force: true });
    },
  };
  return device;
}
