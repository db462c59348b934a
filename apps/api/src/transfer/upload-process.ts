// A process of its own, which projects the squad's download on its standard input and reports on its standard output.
// A file that would break or exhaust the projections then does so here, and not in the server that every squad shares.
// It writes no file that has a name, so nothing is left of it however it ends.
import 'reflect-metadata';
import { buffer } from 'node:stream/consumers';
import { planRestore, readAppends, readHeader, restore, restoreSquad, type ExtraEntry } from '@debrief/backups';
import { SquadTransfer, type PlaceholderDeals } from '@debrief/campaigns';
import { SqliteStore } from '@debrief/event-store/sqlite';
import { Projector, parseStoredJson } from '@debrief/journal';
import { SquadsProjection, type Squad } from '@debrief/squads';
import { engineLog } from '../ports/log';
import { nodePorts, withEngine } from '../ports/node-ports';
import { setNodePlatform } from '../ports/platform';
import { chunksOf } from './chunks';

export interface UploadReport extends Pick<Squad, 'id' | 'name' | 'example'> {
  readonly owner: string;
  /** What to append to its streams, after the file. */
  readonly additions: readonly ExtraEntry[];
}

async function projectUpload(): Promise<void> {
  const bytes = await buffer(process.stdin);
  const source = { open: () => chunksOf(bytes) };
  const header = await readHeader(source);
  const id = header.squad ?? '';
  const store = await SqliteStore.open('');
  await restore(readAppends(source), await planRestore(readAppends(source), null), store);

  async function project(projector: Projector): Promise<void> {
    await projector.catchUp();
    if ((await projector.open(id)).broken.size) throw new Error('The squad cannot be projected.');
  }
  await withEngine(nodePorts(store), async (app) => {
    await project(app.get(Projector));
    const { name, example, members } = app.get(SquadsProjection).get(id);
    const owner = members.find(({ role, revoked }) => role === 'owner' && !revoked)?.id;
    if (owner === undefined) throw new Error('The squad has no owner.');
    const additions = app
      .get(SquadTransfer)
      .arrivalRecords(id, owner, parseStoredJson<PlaceholderDeals>(JSON.stringify(header.standIns ?? {})));
    await restoreSquad(readAppends(source), await planRestore(readAppends(source), store), additions, store);
    await project(app.get(Projector));
    console.log(JSON.stringify({ id, name, example, owner, additions } satisfies UploadReport));
  });
}

setNodePlatform(engineLog);
void projectUpload();
