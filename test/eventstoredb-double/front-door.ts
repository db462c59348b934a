import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { ServerCredentials, type Server } from '@grpc/grpc-js';

export interface FrontDoor {
  readonly port: number;
  /** While false, every new connection is cut at once. */
  accepting: boolean;
  dropConnections(): void;
  /** Stops listening for a while, so that connections are refused. */
  shutWhile(meanwhile: () => Promise<unknown>): Promise<void>;
  close(): Promise<void>;
}

/** Listens on gRPC's behalf, so that we hold the sockets and can cut them as a network would. */
export async function openFrontDoor(server: Server): Promise<FrontDoor> {
  const injector = server.createConnectionInjector(ServerCredentials.createInsecure());
  const sockets = new Set<Socket>();
  const listener = createServer({ noDelay: true }, (socket) => {
    socket.on('error', () => undefined);
    if (!door.accepting) return void socket.destroy();
    sockets.add(socket.on('close', () => sockets.delete(socket)));
    injector.injectConnection(socket);
  });

  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const address = listener.address();
  if (address === null || typeof address === 'string') throw new Error('The double has no port.');

  const door: FrontDoor = {
    port: address.port,
    accepting: true,
    dropConnections() {
      for (const socket of sockets) socket.destroy();
    },
    async shutWhile(meanwhile) {
      await shut();
      await meanwhile().finally(() => once(listener.listen(door.port, '127.0.0.1'), 'listening'));
    },
    async close() {
      await shut();
      server.forceShutdown();
    },
  };

  async function shut(): Promise<void> {
    const closed = new Promise((resolve) => listener.close(resolve));
    door.dropConnections();
    await closed;
  }
  return door;
}
