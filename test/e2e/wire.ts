import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';

export const times = (count, each) => Array.from({ length: count }, (_, index) => each(index));

/** Gives the first truthy value. The test's own timeout ends the wait. */
export async function eventually(look) {
  for (;;) {
    const found = await look();
    if (found) return found;
    await sleep(20);
  }
}

export const health = async (server) =>
  (await fetch(`${server.url}/health`, { headers: { connection: 'close' } })).status;

/** One sample of `/metrics`, by its name and labels as written there. */
export async function metric(server, name) {
  const lines = (await (await fetch(`${server.url}/metrics`, { headers: { connection: 'close' } })).text()).split('\n');
  return Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length));
}

/** A graphql-ws connection, spoken message by message. It is not compressed unless asked, so that bulk stays bulk. */
export async function openWire(server, token = undefined, headers = {}, perMessageDeflate = false) {
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws', {
    headers,
    perMessageDeflate,
  });
  const messages = [];
  socket.on('message', (data) => messages.push(JSON.parse(data))).on('error', () => {});
  const closed = new Promise((resolve) => socket.on('close', (code, reason) => resolve([code, String(reason)])));
  const say = (message) => socket.send(JSON.stringify(message));
  await once(socket, 'open');
  say({ type: 'connection_init', payload: { authorization: token && `Bearer ${token}` } });
  await Promise.race([once(socket, 'message'), closed]);

  let ids = 0;
  function start(payload) {
    say({ type: 'subscribe', id: String(++ids), payload });
    return String(ids);
  }
  async function resultOf(wanted) {
    const { type, payload } = await eventually(() => messages.find(({ id }) => id === wanted));
    return type === 'error' ? { errors: payload } : payload;
  }
  return { socket, messages, closed, say, start, resultOf, ask: (payload) => resultOf(start(payload)) };
}
