// A process of its own, which reads the whole log for its parent. It loads no game, and so stays small.
import { exportStore, saveText } from '@debrief/backups';
import { checkLog, isIntact, revive } from '@debrief/journal';
import { checkLogPages, openUncheckedStore, projectionsFile, type DataOptions } from '../data-folder';
import { describeFault } from '../log';

export type Job =
  { readonly type: 'check'; readonly projections: boolean } | { readonly type: 'back-up'; readonly file: string };

export type News =
  | { readonly type: 'projections'; readonly intact: boolean }
  | { readonly type: 'progress'; readonly share: number }
  | { readonly type: 'end'; readonly failure: string | null };

function tell(news: News): Promise<unknown> {
  return new Promise((sent) => process.send?.(news, sent));
}

async function check(options: DataOptions, projections: boolean): Promise<void> {
  // First, since a server relies on them from its first request.
  if (projections) await tell({ type: 'projections', intact: await isIntact(projectionsFile(options)) });
  checkLogPages(options);
  let told = 0;
  await checkLog(await openUncheckedStore(options), (share) => {
    if (share >= told + 0.01) void tell({ type: 'progress', share: (told = share) });
  });
}

async function work(options: DataOptions, job: Job): Promise<void> {
  if (job.type === 'check') await check(options, job.projections);
  else await saveText(job.file, exportStore(await openUncheckedStore(options)));
}

// Ctrl-C reaches this process too, but its parent decides when it ends.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
// Even a parent that is killed closes the channel. The store is left open, as closing it could write to a damaged log.
process.on('disconnect', () => process.exit());
if (!process.connected) process.exit();
void work(...revive<[DataOptions, Job]>(process.argv[2] ?? ''))
  .then(
    () => tell({ type: 'end', failure: null }),
    (error: unknown) => tell({ type: 'end', failure: describeFault(error).message }),
  )
  .then(() => process.exit());
