import { resolve } from 'node:path';
import { codeOf } from '@debrief/event-store';
import { OperatorError } from '@debrief/journal';
import { startDailyBackups, type BackupOptions } from '../backups/daily';
import { forPhones, type AddressOptions } from '../http/addresses';
import type { FileOptions } from '../http/file-routes';
import { createServer } from '../http/server';
import type { QuotaOptions } from '../limits/quotas';
import { openStore, projectionsFile } from '../ports/data-folder';
import { version } from '../ports/installation';
import { log } from '../ports/log';
import { nodePorts } from '../ports/node-ports';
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
  const store = await openStore(options);
  const server = await createServer(nodePorts(store, projectionsFile(options)), options);
  await server.app.listen(options.port, options.lan ? '0.0.0.0' : '127.0.0.1').catch((error: unknown) => {
    throw cannotListen(error, options.port);
  });
  const stopBackups = startDailyBackups(store, options);
  // Later signals are ignored: under `npm start`, one Ctrl-C arrives twice.
  const signalled = new Promise((resolve) => SIGNALS.forEach((signal) => process.on(signal, resolve)));
  const local = await server.app.getUrl();
  const phones = forPhones(server.app.getHttpServer(), options);
  const [events, data] = [store.description, resolve(options.data)];
  const colours = process.stdout.isTTY && process.stdout.hasColors();
  console.log(welcome({ local, phones, events, data }, colours));
  log.info({ version, address: phones.origin ?? local, events, data }, 'started');

  log.info({ signal: await signalled }, 'stopping');
  await Promise.all([server.stop(), stopBackups()]);
  await store.close();
  log.info('stopped');
}

function cannotListen(error: unknown, port: number): unknown {
  const code = codeOf(error);
  if (code === 'EADDRINUSE') return new OperatorError(`Port ${port} is already in use. Choose another with --port.`);
  if (code === 'EACCES')
    return new OperatorError(`This user may not listen on port ${port}. Choose another with --port.`);
  return error;
}
