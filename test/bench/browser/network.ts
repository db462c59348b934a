import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { TABLE_HOST } from '../../browser/chromium.cjs';

/**
 * One phone's way to a server on loopback. It counts the bytes of TCP in both directions, so headers and socket frames
 * are included, and holds them back for half of `roundTripMs` each way.
 */
export async function networkTo(serverUrl) {
  const sockets = new Set();

  function forward(from, to) {
    sockets.add(from.setNoDelay());
    const later = (work) => (network.roundTripMs ? setTimeout(work, network.roundTripMs / 2) : work());
    from.on('data', (chunk) => {
      network.bytes += chunk.length;
      later(() => to.write(chunk));
    });
    from.on('error', () => to.destroy()).on('close', () => later(() => to.end()));
  }

  const proxy = createServer((phone) => {
    const server = connect(Number(new URL(serverUrl).port), '127.0.0.1');
    forward(phone, server);
    forward(server, phone);
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');

  const network = {
    url: `http://${TABLE_HOST}:${proxy.address().port}`,
    roundTripMs: 0,
    bytes: 0,
    close() {
      for (const socket of sockets) socket.destroy();
      proxy.close();
    },
  };
  return network;
}
