import { resolve } from 'node:path';
import { CannotRun } from '@debrief/journal';
import { startDailyBackups, type BackupOptions } from '../daily-backups';
import { Addresses } from '../http/addresses';
import { createServer } from '../http/server';
import { version } from '../installation';
import type { QuotaOptions } from '../limits/quotas';
import { log } from '../log';
import { openStorage, type DataOptions } from '../storage';
import type { FileOptions } from '../transfer/routes';
import { welcome } from './welcome';

export interface ServeOptions extends DataOptions, BackupOptions, FileOptions, QuotaOptions {
  readonly port: number;
  readonly lan: boolean;
  readonly logLevel: string;
}

/** Runs until a signal stops it, or the log turns out to be damaged. */
export async function serve(options: ServeOptions): Promise<void> {
  log.level = options.logLevel;
  const storage = await openStorage(options, 'kept');
  const server = await createServer(storage, options);
  await storage.projector.catchUp();
  await server.app.listen(options.port, options.lan ? '0.0.0.0' : '127.0.0.1').catch((error: unknown) => {
    throw cannotListen(error, options.port);
  });

  const stopBackups = startDailyBackups(storage.store, options);
  const signalled = nextSignal();
  const { local, lan } = server.app.get(Addresses);
  const [events, data] = [storage.store.description, resolve(options.data)];
  const colours = process.stdout.isTTY && process.stdout.hasColors();
  console.log(welcome({ local, lan: options.lan ? { address: lan } : null, events, data }, colours));
  log.info({ version, address: lan ?? local, events, data }, 'started');

  log.info({ signal: await Promise.race([signalled, storage.damage]) }, 'stopping');
  await Promise.all([server.stop(), stopBackups()]);
  await storage.close();
  log.info('stopped');
}

/** Later signals are ignored: under `npm start`, one Ctrl-C arrives twice. */
function nextSignal(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
}

function cannotListen(error: unknown, port: number): unknown {
  const code = error instanceof Error && 'code' in error ? error.code : null;
  if (code === 'EADDRINUSE') return new CannotRun(`Port ${port} is already in use. Choose another with --port.`);
  if (code === 'EACCES') return new CannotRun(`This user may not listen on port ${port}. Choose another with --port.`);
  return error;
}
