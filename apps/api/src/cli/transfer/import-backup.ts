import {
  DeletedSquads,
  planRestore,
  readAppends,
  readHeader,
  readSquad,
  restore,
  type RestorePlan,
} from '@debrief/backups';
import { SquadArrival, withEngine } from '@debrief/engine';
import { OperatorError, type HashChains } from '@debrief/journal';
import { hasData, openStore, type DataOptions } from '../../ports/data-folder';
import { nodePorts } from '../../ports/node-ports';
import { withProgress } from '../../ports/progress';
import { checkUpload } from '../../transfer/check-upload';
import { printable } from '../printable';
import { verifiedChains } from '../verify/chains';
import type { OpenFile } from './files';

export interface RestoreOptions extends DataOptions {
  readonly dryRun?: boolean;
  /** What to do with those of a whole server's backup. A squad's own file always brings it back. */
  readonly deletedSquads?: 'skip' | 'restore';
}

/** A whole server's backup, or one squad's download. */
export async function importBackup(source: OpenFile, options: RestoreOptions): Promise<void> {
  const header = await readHeader(source);
  const { at, squad } = header;
  const lacking = new Set<string>();
  const lacks = (stream: string): unknown => lacking.add(stream);
  // The folder is made only once the file is known to be good.
  let store = hasData(options) ? await openStore(options) : null;
  try {
    const deleted = await DeletedSquads.since(header, options.deletedSquads === 'restore' ? null : store);
    const appends = (): ReturnType<typeof readAppends> =>
      squad === null ? deleted.leaveOut(readAppends(source, lacks)) : readSquad(source, squad, { lacks });
    const chains = store ? await verifiedChains(store) : undefined;
    // A download has no secrets, so it cannot repair a record.
    const planning = planRestore(appends(), store, squad === null ? chains : undefined);
    const plan = await withProgress('Checking the file', source.shareRead, planning);
    const upload = squad !== null && plan.missing ? await checkUpload(source, 0) : null;
    console.log(describe(at, plan));
    if (deleted.found.size) {
      console.log(
        `It also holds squads that have been deleted since, which are left out: ${[...deleted.found].join(', ')}.`,
      );
      console.log('To bring them back, add --deleted-squads restore.');
    }
    for (const stream of lacking) {
      console.log(`It lacks the end of ${printable(stream)}, which was damaged when it was made.`);
      if (stream.startsWith('squad-'))
        console.log(
          'Restored from this file alone, that squad has back any member whom it removed later. Tell its owner.',
        );
    }
    if (options.dryRun) {
      for (const { stream, revision } of plan.repairs)
        console.log(`It would repair append ${revision + 1} of ${stream}.`);
      console.log(`A dry run: ${plan.missing} appends would be restored. Nothing was written.`);
      return;
    }
    store ??= await openStore(options);
    for (const repair of plan.repairs) {
      await store.repair(repair);
      console.log(`Repaired append ${repair.revision + 1} of ${repair.stream}.`);
    }
    if (upload) {
      const arriving = withEngine(nodePorts(await openStore(options)), (app) =>
        app.get(SquadArrival).receive(source, { check: () => Promise.resolve(upload), isTrusted: true }),
      );
      await withProgress('Restoring', source.shareRead, arriving);
    } else if (plan.missing) await withProgress('Restoring', source.shareRead, restore(appends(), plan, store));
    console.log(`Restored ${plan.missing} appends into ${store.description}.`);
    if (upload) console.log(`Its tokens still work. For a new way in, run: debrief owner-link --squad ${squad}`);
    if (chains?.broken.size) refuseDamage(await verifiedChains(store));
  } finally {
    await store?.close();
  }
}

function refuseDamage(chains: HashChains): void {
  const places = [...chains.broken.keys()].map((stream) => `append ${chains.lengthOf(stream) + 1} of ${stream}`);
  if (places.length)
    throw new OperatorError(`Still damaged, and not in this backup: ${places.join(', ')}. Try another backup.`);
}

function describe(at: string, { streams, appends, missing, ahead }: RestorePlan): string {
  const count = (kind: string): number => [...streams.keys()].filter((name) => name.startsWith(kind)).length;
  return [
    `The backup of ${printable(at)} is whole. Squads: ${count('squad-')}. Campaigns: ${count('campaign-')}. Appends: ${appends}.`,
    ...(missing < appends ? [`The store already holds ${appends - missing} of them.`] : []),
    ...(ahead ? [`It also has newer play, which stays. Streams with newer play: ${ahead}.`] : []),
  ].join('\n');
}
