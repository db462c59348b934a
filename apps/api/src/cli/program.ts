// Each command loads its own code when it runs, so that help and a mistyped flag are answered at once.
import type { LIMITS } from '@debrief/engine';
import type { DateOrder } from '@debrief/play-logs';
import { Command, InvalidArgumentError, Option } from 'commander';
import envPaths from 'env-paths';
import type { LevelWithSilent } from 'pino';
import type { DataOptions } from '../ports/data-folder';
import { version } from '../ports/installation';
import { setNodePlatform } from '../ports/platform';
import type { ServeOptions } from './serve';
import type { ExportOptions } from './transfer/export';
import type { ImportOptions } from './transfer/import-plays';

const LOG_LEVELS: readonly LevelWithSilent[] = ['info', 'warn', 'error', 'silent'];
const DATE_ORDERS: readonly DateOrder[] = ['day-first', 'month-first'];
const REQUESTS_PER_MINUTE: typeof LIMITS.requestsPerMinute = 1200;

/** Every flag has a variable: `--rate-limit` is `DEBRIEF_RATE_LIMIT`. */
function flag(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`DEBRIEF_${option.name().toUpperCase().replaceAll('-', '_')}`);
}

function wholeNumber(most: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) > most)
      throw new InvalidArgumentError(`Give a whole number from 0 to ${most}.`);
    return Number(text);
  };
}

function yesOrNo(text: string): boolean {
  if (/^(true|1|yes)$/i.test(text)) return true;
  if (/^(false|0|no|)$/i.test(text)) return false;
  throw new InvalidArgumentError('Give true or false.');
}

function switchFlag(name: string, description: string): Option {
  return flag(`${name} [yes]`, description).default(false).preset('true').argParser(yesOrNo);
}

/** The dashboard is served at the root, so a path would lead nowhere. Compose hands an unset variable over as empty. */
function origin(text: string): string {
  if (text === '') return text;
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError('Give an address with no path, such as http://192.168.1.20:4747.');
}

export const program = new Command('debrief')
  .description('An unofficial campaign companion for co-operative board games.')
  .version(version)
  .hook('preAction', async () => setNodePlatform((await import('../ports/log.js')).engineLog))
  .addHelpText('after', '\nTo play, run "debrief serve" and open the address that it prints.');

function command(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .addOption(flag('--data <dir>', 'the data folder').default(envPaths('debrief', { suffix: '' }).data))
    .addOption(flag('--namespace <name>', 'the prefix of stream names in EventStoreDB').default('debrief'));
}

command('serve', 'serve the dashboard and the API')
  .addOption(flag('--port <n>', 'the port; 0 takes a free one').default(4747).argParser(wholeNumber(65535)))
  .addOption(switchFlag('--lan', 'let phones on the network join'))
  .addOption(flag('--public-url <url>', 'the address that invitations carry').argParser(origin))
  .addOption(switchFlag('--trust-proxy', 'take a client’s address from X-Forwarded-For'))
  .addOption(flag('--log-level <level>', 'info also logs each command').default('warn').choices(LOG_LEVELS))
  .addOption(
    flag('--rate-limit <n>', 'requests a minute for each token or address; raises the other rates with it; 0 lifts all')
      .default(REQUESTS_PER_MINUTE)
      .argParser(wholeNumber(1e9)),
  )
  .addOption(
    flag('--keep-backups <n>', 'daily backups of the embedded store to keep; 0 makes none')
      .default(7)
      .argParser(wholeNumber(10_000)),
  )
  .addOption(
    flag('--uploads <yes>', 'let anyone bring in a squad from another server').default(true).argParser(yesOrNo),
  )
  .action(async (options: ServeOptions) => (await import('./serve.js')).serve(options));

command('export', 'save a full backup, secrets included; it can run while people play')
  .addOption(flag('--out <file>', 'the file, gzipped if it ends in .gz; - is standard output').makeOptionMandatory())
  .action(async (options: ExportOptions) => (await import('./transfer/export.js')).exportBackup(options));

command('import', 'restore a backup, or read play logs from BG Stats, BoardGameGeek or CSV')
  .argument('<files...>')
  .addOption(flag('--dry-run', 'say what it holds, and write nothing'))
  .addOption(flag('--squad <id>', 'the squad that played them, if there are several'))
  .addOption(
    flag('--deleted-squads <what>', 'for those that were deleted since the backup; skip by default').choices([
      'skip',
      'restore',
    ]),
  )
  .addOption(flag('--dates <order>', 'how to read a date such as 01/02/2025').choices(DATE_ORDERS))
  .addOption(
    flag(
      '--answer <n=words>',
      'answers for plays, as in "3=Mission 2, won", "4-9=lost" or "all=lost"; may be repeated',
    ).argParser((text, earlier?: string[]) => [...(earlier ?? []), text]),
  )
  .action(async (files: string[], options: ImportOptions, given: Command) => {
    // Commander takes any value of the variable for a yes. A flag with a value of its own would swallow the file.
    const declined = given.getOptionValueSource('dryRun') === 'env' && !yesOrNo(process.env.DEBRIEF_DRY_RUN ?? '');
    const { importFiles } = await import('./transfer/import.js');
    return importFiles(files, { ...options, dryRun: Boolean(options.dryRun) && !declined });
  });

command('rebuild', 'drop the projections and rebuild them from the log').action(async (options: DataOptions) =>
  (await import('./maintenance.js')).rebuild(options),
);

command('verify', 'check a certificate, or without one every hash chain in the store')
  .argument('[file]')
  .action(async (file: string | undefined, options: DataOptions) =>
    file === undefined
      ? (await import('./verify/store.js')).verifyStore(options)
      : (await import('./verify/certificate.js')).verifyCertificate(file),
  );

command('owner-link', 'make a link that signs a device in as a squad’s owner')
  .addOption(flag('--squad <id>', 'the squad; without it, squads are listed'))
  .action(async (options: DataOptions & { squad?: string }) => (await import('./maintenance.js')).ownerLink(options));
