import { planRestore, readAppends, readHeader, restore, type Plan, type Source } from '@debrief/backups';
import { hasData, openStore, type DataOptions } from '../../storage';
import { progressOf } from './progress';

export async function importBackup(
  source: Source,
  options: DataOptions & { readonly dryRun?: boolean },
): Promise<void> {
  const { at } = await readHeader(source);
  // The folder is made only once the file is known to be good.
  let store = hasData(options) ? await openStore(options) : null;
  try {
    const plan = await planRestore(readAppends(source), store);
    console.log(describe(at, plan));
    if (options.dryRun) {
      console.log(`A dry run: ${plan.missing} appends would be restored. Nothing was written.`);
      return;
    }
    store ??= await openStore(options);
    if (plan.missing) await restore(readAppends(source), plan, store, progressOf(plan.missing, 'appends'));
    console.log(`Restored ${plan.missing} appends into ${store.description}.`);
  } finally {
    await store?.close();
  }
}

function describe(at: string, { streams, appends, missing, ahead }: Plan): string {
  const count = (kind: string): number => [...streams.keys()].filter((name) => name.startsWith(kind)).length;
  return [
    `The backup of ${at} is whole. Squads: ${count('squad-')}. Campaigns: ${count('campaign-')}. Appends: ${appends}.`,
    ...(missing < appends ? [`The store already holds ${appends - missing} of them.`] : []),
    ...(ahead ? [`It also has newer play, which stays. Streams with newer play: ${ahead}.`] : []),
  ].join('\n');
}
