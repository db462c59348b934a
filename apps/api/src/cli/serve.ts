import { resolve } from 'node:path';
import { CannotRun } from '@debrief/journal';
import { startDailyBackups, type BackupOptions } from '../daily-backups';
import { Addresses, type AddressOptions } from '../http/addresses';
import { createServer, type HttpServer } from '../http/server';
import { version } from '../installation';
import type { QuotaOptions } from '../limits/quotas';
import { log } from '../log';
import { openStorage, type Storage } from '../storage';
import type { FileOptions } from '../transfer/routes';
import { welcome } from './welcome';

export interface ServeOptions extends AddressOptions, BackupOptions, FileOptions, QuotaOptions {
  readonly port: number;
  readonly lan: boolean;
  readonly logLevel: string;
}

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Runs until a signal stops it, or the log turns out to be damaged. */
export async function serve(options: ServeOptions): Promise<void> {
  log.level = options.logLevel;
  const storage = await openStorage(options, 'kept');
  const server = await listen(storage, options).catch(async (error: unknown) => {
    // Damaged projections may be the cause.
    if (await storage.intact) throw error;
  });
  if (!server) return storage.close().then(() => serve(options));

  const stopBackups = startDailyBackups(storage, options);
  const { signalled, forget } = awaitSignal();
  const { local, forPhones } = server.app.get(Addresses);
  const [events, data] = [storage.store.description, resolve(options.data)];
  const colours = process.stdout.isTTY && process.stdout.hasColors();
  console.log(welcome({ local, phones: forPhones, events, data }, colours));
  log.info({ version, address: forPhones.origin ?? local, events, data }, 'started');

  const damage = storage.sound.then(() => new Promise<never>(() => undefined));
  const mustRebuild = storage.intact.then((intact) => (intact ? damage : null));
  const signal = await Promise.race([signalled, damage, mustRebuild]);
  if (!signal) forget();
  log.info({ signal }, 'stopping');
  await Promise.all([server.stop(), stopBackups()]);
  await storage.close();
  log.info('stopped');
  if (!signal) await serve({ ...options, port: Number(new URL(local).port) || options.port });
}

async function listen(storage: Storage, options: ServeOptions): Promise<HttpServer> {
  const server = await createServer(storage, options);
  await storage.catchUp();
  await server.app.listen(options.port, options.lan ? '0.0.0.0' : '127.0.0.1').catch((error: unknown) => {
    throw cannotListen(error, options.port);
  });
  return server;
}

/** Later signals are ignored until `forget`: under `npm start`, one Ctrl-C arrives twice. */
function awaitSignal(): { signalled: Promise<NodeJS.Signals>; forget: () => void } {
  let hear: (signal: NodeJS.Signals) => void;
  const signalled = new Promise<NodeJS.Signals>((resolve) => {
    hear = resolve;
    for (const signal of SIGNALS) process.on(signal, hear);
  });
  return { signalled, forget: () => SIGNALS.forEach((signal) => process.off(signal, hear)) };
}

function cannotListen(error: unknown, port: number): unknown {
  const code = error instanceof Error && 'code' in error ? error.code : null;
  if (code === 'EADDRINUSE') return new CannotRun(`Port ${port} is already in use. Choose another with --port.`);
  if (code === 'EACCES') return new CannotRun(`This user may not listen on port ${port}. Choose another with --port.`);
  return error;
}
