import { CannotRun } from '@debrief/journal';
import { MintOwnerLink, SquadsProjection } from '@debrief/squads';
import { Module, type INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { CommandBus } from '@nestjs/cqrs';
import { requireData, type DataOptions } from '../data-folder';
import { openStorage } from '../storage';

@Module({})
class MaintenanceModule {}

export async function caughtUp(
  options: DataOptions,
  projections: 'afresh' | 'in-memory',
  work: (app: INestApplicationContext) => Promise<void> | void,
): Promise<void> {
  requireData(options);
  const storage = await openStorage(options, projections);
  try {
    const root = { module: MaintenanceModule, imports: storage.modules };
    const app = await NestFactory.createApplicationContext(root, { logger: false, abortOnError: false });
    await storage.catchUp();
    await work(app);
  } finally {
    await storage.close();
  }
}

export function rebuild(options: DataOptions): Promise<void> {
  return caughtUp(options, 'afresh', () => console.log('Rebuilt the projections from the log.'));
}

export function ownerLink(options: DataOptions & { readonly squad?: string }): Promise<void> {
  return caughtUp(options, 'in-memory', async (app) => {
    const squads = app.get(SquadsProjection);
    if (options.squad === undefined) {
      console.log('Run this again with --squad and one of these ids:');
      for (const { id, name } of squads.all()) console.log(`  ${id}  ${name}`);
      return;
    }
    if (!squads.find(options.squad))
      throw new CannotRun(`There is no squad ${options.squad}. Leave out --squad to list them.`);
    const { code } = await app.get(CommandBus).execute(new MintOwnerLink(options.squad));
    console.log(`Open this path on your Debrief server. It works once, for 7 days:\n/join#${code}&device`);
  });
}
