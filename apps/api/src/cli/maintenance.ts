import { CannotRun, Directory, Failure, Projector } from '@debrief/journal';
import { ListSquads, MintOwnerLink } from '@debrief/squads';
import { Module, type INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { openStore, projectionsFile, requireData, type DataOptions } from '../storage/data-folder';
import { withProgress } from './progress';
import { Storage } from '../storage/storage';

type Work = (app: INestApplicationContext) => Promise<void>;

@Module({})
class MaintenanceModule {}

/** Runs the handlers over a storage, without HTTP, and closes it afterwards. */
export async function withApp(storage: Storage, work: Work): Promise<void> {
  try {
    const root = { module: MaintenanceModule, imports: storage.modules };
    const app = await NestFactory.createApplicationContext(root, { logger: false, abortOnError: false });
    await storage.start();
    await work(app);
  } finally {
    await storage.close();
  }
}

/** With projections of its own, which are not kept. */
export async function besideServer(options: DataOptions, work: Work): Promise<void> {
  requireData(options);
  await withApp(new Storage(await openStore(options)), work);
}

export async function rebuild(options: DataOptions): Promise<void> {
  requireData(options);
  const storage = new Storage(await openStore(options), projectionsFile(options));
  const { projector } = storage;
  projector.readModel.discard({ everything: true });
  await withApp(storage, async () => {
    const squads = projector.directory.squads();
    const damaged: string[] = [];
    let done = 0;
    async function projectAll(): Promise<void> {
      for (const squad of squads) {
        await projector.open(squad).catch((error: unknown) => {
          if (!(error instanceof Failure)) throw error;
        });
        damaged.push(...projector.damagedStreams(squad));
        done++;
      }
    }
    await withProgress('Projecting the squads', () => done / squads.length, projectAll());
    console.log('Rebuilt the projections from the log.');
    if (damaged.length)
      throw new CannotRun(`These are damaged, and were projected up to the damage: ${damaged.join(', ')}.`);
  });
}

export function ownerLink(options: DataOptions & { readonly squad?: string }): Promise<void> {
  return besideServer(options, async (app) => {
    if (options.squad === undefined) {
      console.log('Run this again with --squad and one of these ids:');
      for (const { id, name } of await app.get(QueryBus).execute(new ListSquads())) console.log(`  ${id}  ${name}`);
      return;
    }
    if (!app.get(Directory).squads().includes(options.squad))
      throw new CannotRun(`There is no squad ${options.squad}. Leave out --squad to list them.`);
    await app.get(Projector).open(options.squad);
    const { code } = await app.get(CommandBus).execute(new MintOwnerLink(options.squad));
    console.log(`Open this path on your Debrief server. It works once, for 7 days:\n/join#${code}&device`);
  });
}
