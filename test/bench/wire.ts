import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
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

/** One socket with several subscriptions. Each has the `latest` of its pushes, and can wait `until` one is as wanted. */
export async function openSocket(url, token) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
  const send = (message) => socket.send(JSON.stringify(message));
  await once(socket, 'open');
  send({ type: 'connection_init', payload: { authorization: `Bearer ${token}` } });
  await once(socket, 'message');

  const pushed = new EventEmitter();
  socket.on('message', (text) => {
    const { id, type, payload } = JSON.parse(text);
    if (type !== 'next' || payload.errors) throw new Error(`A subscription failed: ${text}`);
    pushed.emit(id, Object.values(payload.data)[0]);
  });

  function subscribe(query, variables) {
    const id = randomUUID();
    const subscription = {
      latest: undefined,
      async until(wanted) {
        while (!subscription.latest || !wanted(subscription.latest)) await once(pushed, id);
      },
    };
    pushed.on(id, (data) => (subscription.latest = data));
    send({ id, type: 'subscribe', payload: { query, variables } });
    return subscription;
  }
  return { subscribe, close: () => socket.terminate() };
}
