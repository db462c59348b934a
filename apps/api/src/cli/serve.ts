import type { Server, Socket } from 'node:net';
import { resolve } from 'node:path';
import { CannotRun } from '@debrief/journal';
import { startDailyBackups, type BackupOptions } from '../daily-backups';
import { Addresses } from '../http/addresses';
import { createServer } from '../http/server';
import { openStorage, type DataOptions } from '../storage';

export interface ServeOptions extends DataOptions, BackupOptions {
  readonly port: number;
  readonly lan: boolean;
  readonly rateLimit: number;
}

/** How long a stopping server waits for requests in flight. */
const GRACE_MS = 1500;

export async function serve(options: ServeOptions): Promise<void> {
  const storage = await openStorage(options, 'kept');
  const server = await createServer(storage, options.rateLimit);
  const sockets = openSockets(server.getHttpServer());
  await storage.projector.catchUp();
  await server.listen(options.port, options.lan ? '0.0.0.0' : '127.0.0.1').catch((error: unknown) => {
    throw cannotListen(error, options.port);
  });

  const stopBackups = startDailyBackups(storage.store, options);
  const stop = (): void => {
    // A sleeping phone never answers the closing handshake, and a browser keeps spare connections that send nothing.
    setTimeout(() => sockets.forEach((socket) => socket.destroy()), GRACE_MS).unref();
    void Promise.all([server.close(), stopBackups()]).then(() => storage.close());
  };
  process.once('SIGINT', stop).once('SIGTERM', stop);

  const { local, lan } = server.get(Addresses);
  const phones = lan ?? (options.lan ? 'this machine is on no network' : 'start with --lan to let them join');
  console.log(`Debrief is at ${local}`);
  console.log(`  Phones: ${phones}\n  Events: ${storage.store.description}\n  Data:   ${resolve(options.data)}`);
}

/** Node's `closeAllConnections` leaves out those that became WebSockets. */
function openSockets(server: Server): ReadonlySet<Socket> {
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => sockets.add(socket.once('close', () => sockets.delete(socket))));
  return sockets;
}

function cannotListen(error: unknown, port: number): unknown {
  const code = error instanceof Error && 'code' in error ? error.code : null;
  if (code === 'EADDRINUSE') return new CannotRun(`Port ${port} is already in use. Choose another with --port.`);
  if (code === 'EACCES') return new CannotRun(`This user may not listen on port ${port}. Choose another with --port.`);
  return error;
}
