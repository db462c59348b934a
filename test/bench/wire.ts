import { once } from 'node:events';
import { Agent, request } from 'node:http';
import WebSocket from 'ws';

const agent = new Agent({ keepAlive: true });

/** Sends operations over kept connections, and throws at any error, so that no refusal is timed as a success. */
export function sender(url, token = undefined) {
  const { hostname, port } = new URL(url);
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const options = { agent, hostname, port, path: '/graphql', method: 'POST', headers };
  return async (query, variables = {}) => {
    const text = await new Promise<string>((resolve, reject) => {
      const sent = request(options, (response) => {
        let body = '';
        response.setEncoding('utf8');
        response.on('data', (chunk) => (body += chunk)).on('end', () => resolve(body));
      });
      sent.on('error', reject).end(JSON.stringify({ query, variables }));
    });
    const { data, errors } = JSON.parse(text);
    if (errors) throw new Error(`${JSON.stringify(errors)} for ${JSON.stringify(variables)}`);
    return Object.values(data)[0];
  };
}

/** One subscription on a socket of its own. It resolves after the first push. */
export async function subscribe(url, token, query, variables) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
  const send = (message) => socket.send(JSON.stringify(message));
  let waiting = [];
  const subscriber = {
    pushes: 0,
    latest: undefined,
    until: (wanted) =>
      subscriber.latest && wanted(subscriber.latest)
        ? Promise.resolve()
        : new Promise((resolve) => waiting.push({ wanted, resolve })),
    close: () => socket.terminate(),
  };
  socket.on('message', (text) => {
    const { type, payload } = JSON.parse(text);
    if (type === 'connection_ack') return send({ id: '1', type: 'subscribe', payload: { query, variables } });
    if (type !== 'next' || payload.errors) throw new Error(`A subscription failed: ${text}`);
    subscriber.pushes++;
    subscriber.latest = Object.values(payload.data)[0];
    waiting = waiting.filter(({ wanted, resolve }) => !wanted(subscriber.latest) || resolve());
  });
  await once(socket, 'open');
  send({ type: 'connection_init', payload: { authorization: `Bearer ${token}` } });
  await subscriber.until(() => true);
  return subscriber;
}
