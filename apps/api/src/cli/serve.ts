import { resolve } from 'node:path';
import { CannotRun } from '@debrief/journal';
import { startDailyBackups, type BackupOptions } from '../storage/daily-backups';
import { openStore, projectionsFile } from '../storage/data-folder';
import { Addresses, type AddressOptions } from '../http/addresses';
import { createServer, type HttpServer } from '../http/server';
import { version } from '../installation';
import type { QuotaOptions } from '../limits/quotas';
import { log } from '../operations/log';
import { Storage } from '../storage/storage';
import type { FileOptions } from '../transfer/routes';
import { welcome } from './welcome';

export interface ServeOptions extends AddressOptions, BackupOptions, FileOptions, QuotaOptions {
  readonly port: number;
  readonly lan: boolean;
  readonly logLevel: string;
}

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Runs until a signal stops it. */
export async function serve(options: ServeOptions): Promise<void> {
  log.level = options.logLevel;
  const storage = new Storage(await openStore(options), projectionsFile(options));
  const server = await listen(storage, options);
  const stopBackups = startDailyBackups(storage.store, options);
  // Later signals are ignored: under `npm start`, one Ctrl-C arrives twice.
  const signalled = new Promise((resolve) => SIGNALS.forEach((signal) => process.on(signal, resolve)));
  const { local, forPhones } = server.app.get(Addresses);
  const [events, data] = [storage.store.description, resolve(options.data)];
  const colours = process.stdout.isTTY && process.stdout.hasColors();
  console.log(welcome({ local, phones: forPhones, events, data }, colours));
  log.info({ version, address: forPhones.origin ?? local, events, data }, 'started');

  log.info({ signal: await signalled }, 'stopping');
  await Promise.all([server.stop(), stopBackups()]);
  await storage.close();
  log.info('stopped');
}

async function listen(storage: Storage, options: ServeOptions): Promise<HttpServer> {
  const server = await createServer(storage, options);
  await storage.start();
  await server.app.listen(options.port, options.lan ? '0.0.0.0' : '127.0.0.1').catch((error: unknown) => {
    throw cannotListen(error, options.port);
  });
  return server;
}

function cannotListen(error: unknown, port: number): unknown {
  const code = error instanceof Error && 'code' in error ? error.code : null;
  if (code === 'EADDRINUSE') return new CannotRun(`Port ${port} is already in use. Choose another with --port.`);
  if (code === 'EACCES') return new CannotRun(`This user may not listen on port ${port}. Choose another with --port.`);
  return error;
}
