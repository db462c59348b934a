import { withEngine } from '@debrief/engine';
import { OperatorError, Directory, Failure, Projector } from '@debrief/journal';
import { ListSquads, CreateOwnerLink } from '@debrief/squads';
import type { INestApplicationContext } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { openStore, projectionsFile, requireData, type DataOptions } from '../ports/data-folder';
import { nodePorts } from '../ports/node-ports';
import { withProgress } from '../ports/progress';

/** With projections of its own, which are not kept. */
export async function withTemporaryProjections(
  options: DataOptions,
  work: (app: INestApplicationContext) => Promise<void>,
): Promise<void> {
  requireData(options);
  await withEngine(nodePorts(await openStore(options)), work);
}

export async function rebuild(options: DataOptions): Promise<void> {
  requireData(options);
  const ports = nodePorts(await openStore(options), projectionsFile(options));
  ports.projections.erase();
  await withEngine(ports, async (app) => {
    const projector = app.get(Projector);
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
      throw new OperatorError(`These are damaged, and were projected up to the damage: ${damaged.join(', ')}.`);
  });
}

export function ownerLink(options: DataOptions & { readonly squad?: string }): Promise<void> {
  return withTemporaryProjections(options, async (app) => {
    if (options.squad === undefined) {
      console.log('Run this again with --squad and one of these ids:');
      for (const { id, name } of await app.get(QueryBus).execute(new ListSquads())) console.log(`  ${id}  ${name}`);
      return;
    }
    if (!app.get(Directory).squads().includes(options.squad))
      throw new OperatorError(`There is no squad ${options.squad}. Leave out --squad to list them.`);
    await app.get(Projector).open(options.squad);
    const { code } = await app.get(CommandBus).execute(new CreateOwnerLink(options.squad));
    console.log(`Open this path on your Debrief server. It works once, for 7 days:\n/join#${code}&device`);
  });
}
