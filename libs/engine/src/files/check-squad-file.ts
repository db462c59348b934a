import {
  planRestore,
  readAppends,
  readHeader,
  restore,
  restoreSquad,
  type ExtraEntry,
  type FileSource,
} from '@debrief/backups';
import { SquadTransfer, type PlaceholderDeals } from '@debrief/campaigns';
import { parseStoredJson, Projector } from '@debrief/journal';
import { Host, memberOf, SquadsProjection } from '@debrief/squads';
import type { INestApplicationContext } from '@nestjs/common';

export interface CheckedSquad {
  readonly owner: string;
  /** What to append to its streams, after the file. */
  readonly additions: readonly ExtraEntry[];
}

/**
 * Restores and projects a squad's file in an empty engine that is then thrown away, and throws if that fails. So a file
 * that would break the projections does not reach the real log.
 */
export async function checkSquadFile(empty: INestApplicationContext, source: FileSource): Promise<CheckedSquad> {
  const projector = empty.get(Projector);
  const { store } = projector;
  const header = await readHeader(source);
  const id = header.squad ?? '';
  async function project(): Promise<void> {
    await projector.catchUp();
    if ((await projector.open(id)).broken.size) throw new Error('The squad cannot be projected.');
  }

  await restore(readAppends(source), await planRestore(readAppends(source), null), store);
  await project();
  const squad = empty.get(SquadsProjection).get(id);
  const owner = [header.owner, ...squad.members.map((member) => member.id)].find((each) => {
    const member = memberOf(squad, each);
    return member?.role === 'owner' && !member.revoked;
  });
  if (owner === undefined) throw new Error('The squad has no owner.');
  const deals = parseStoredJson<PlaceholderDeals>(JSON.stringify(header.standIns ?? {}));
  const additions = empty.get(SquadTransfer).arrivalRecords(id, owner, deals, empty.get(Host).kind === 'device');
  await restoreSquad(readAppends(source), await planRestore(readAppends(source), store), additions, store);
  await project();
  return { owner, additions };
}
