// A process of its own, which restores a squad's download into a scratch folder and reports to its parent. A file that
// would break or exhaust the projections then does so here, and not in the server that every squad shares.
import 'reflect-metadata';
import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { planRestore, readAppends, readHeader, restore, restoreSquad, type Addition } from '@debrief/backups';
import { Mover, type StandIns } from '@debrief/campaigns';
import { Projector, revive } from '@debrief/journal';
import { SquadsProjection, type Squad } from '@debrief/squads';
import { caughtUp } from '../cli/maintenance';
import { openStore } from '../data-folder';

export interface TrialReport extends Pick<Squad, 'id' | 'name' | 'example'> {
  readonly owner: string;
  /** What to append to its streams, after the file. */
  readonly additions: readonly Addition[];
}

async function tryOut(file: string, data: string): Promise<void> {
  const options = { data, namespace: 'trial' };
  const source = { open: () => createReadStream(file) };
  const { squad: id, standIns } = await readHeader(source);
  const store = await openStore(options);
  await restore(readAppends(source), await planRestore(readAppends(source), null), store);

  await caughtUp(options, 'in-memory', async (app) => {
    const squad = app.get(SquadsProjection).get(id ?? '');
    const owner = squad.members.find(({ role, revoked }) => role === 'owner' && !revoked)?.id;
    if (owner === undefined) throw new Error('The squad has no owner.');
    const additions = app.get(Mover).settle(squad.id, owner, revive<StandIns>(JSON.stringify(standIns ?? {})));
    await restoreSquad(readAppends(source), await planRestore(readAppends(source), store), additions, store);
    await app.get(Projector).catchUp();
    const report: TrialReport = { id: squad.id, name: squad.name, example: squad.example, owner, additions };
    await writeFile(`${file}.report`, JSON.stringify(report));
  });
  await store.close();
}

const [file = '', data = ''] = process.argv.slice(2);
void tryOut(file, data);
