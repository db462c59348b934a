import { CampaignsModule } from '@debrief/campaigns';
import type { EventStore } from '@debrief/event-store';
import { checkLog, JournalModule, Projector, ReadModel } from '@debrief/journal';
import { SquadsModule } from '@debrief/squads';
import type { DynamicModule, Type } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import { startLateCheck, type LateCheck } from './background/late-check';
import { CutShort } from './background/run';
import { checkLogPages, isLarge, openUncheckedStore, projectionsFile, type DataOptions } from './data-folder';
import { games } from './games';
import { version } from './installation';
import { log } from './log';
import { withProgress } from './progress';

/** Raise it when a projection's tables or contents change. Projections are rebuilt whenever the layout differs. */
const PROJECTIONS = 5;
const layout = JSON.stringify([PROJECTIONS, version, games.all.map(({ id, rulesVersion }) => [id, rulesVersion])]);

export interface Storage {
  readonly store: EventStore;
  readonly projector: Projector;
  /** The handlers and projections, over this storage. */
  readonly modules: (DynamicModule | Type)[];
  /** False if projections that were taken on trust turn out to be damaged. Opening the storage again rebuilds them. */
  readonly intact: Promise<boolean>;
  /** Resolves once the log has passed its check, and rejects if a large one turns out to be damaged. */
  readonly sound: Promise<void>;
  /** Projects the log to its end, and shows its progress. A rebuild also waits for the log's check. */
  catchUp(): Promise<void>;
  close(): Promise<void>;
}

/**
 * A small store is checked before this resolves, and a large one beside its use. With projections in memory, it can
 * run beside a server on the same folder, and leaves the hash chains to that server.
 */
export async function openStorage(
  options: DataOptions,
  projections: 'kept' | 'afresh' | 'in-memory',
): Promise<Storage> {
  const store = await openUncheckedStore(options);
  const checkLater = projections !== 'in-memory' && (await isLarge(options, store));
  if (!checkLater) checkLogPages(options);
  if (projections === 'in-memory') return storageOver(store, ReadModel.inMemory());

  if (!checkLater) await checkLog(store);
  const readModel = await ReadModel.open(projectionsFile(options), layout, store, {
    afresh: projections === 'afresh',
    onTrust: checkLater,
    warn: (message) => log.warn(message),
  });
  if (!checkLater) return storageOver(store, readModel);
  const isRebuilding = !readModel.checkpoint() || (await readModel.isFarBehind(store));
  const check = startLateCheck(options, { onTrust: readModel.isOnTrust(), urgent: isRebuilding });
  return storageOver(store, readModel, check, isRebuilding);
}

function storageOver(store: EventStore, readModel: ReadModel, check?: LateCheck, isRebuilding = false): Storage {
  const projector = new Projector(store, readModel);
  const from = readModel.checkpoint()?.position;
  let wasBehind = false;

  const sound = (check?.log ?? Promise.resolve()).catch((error: unknown) => {
    projector.stop();
    // They may hold some of the damage, and would pass for good once the log has been restored.
    if ((wasBehind || isRebuilding) && !(error instanceof CutShort)) readModel.drop();
    throw error;
  });
  const intact = Promise.race([check?.projections ?? true, sound.then(() => true)]).then((found) => {
    if (!found) projector.stop();
    readModel.endTrust(found);
    return found;
  });
  // Whoever opened the storage may come to wait for these only later.
  void Promise.allSettled([sound, intact]);

  return {
    store,
    projector,
    intact,
    sound,
    modules: [
      CqrsModule.forRoot(),
      JournalModule.over(store, readModel, projector, games),
      SquadsModule,
      CampaignsModule,
    ],
    async catchUp() {
      const end = (await store.lastPosition()) ?? 1;
      wasBehind = from !== end;
      const projected = (): number => (projector.progress() ?? 0) / end;
      const share = (): number => (isRebuilding && check ? (projected() + check.share()) / 2 : projected());
      const project = async (): Promise<void> => {
        try {
          await projector.catchUp();
        } finally {
          // Also after a failure: damage can break a projection before the check comes to it, which names it better.
          if (isRebuilding) await sound;
        }
      };
      await withProgress('Projecting the log', share, project());
    },
    async close() {
      await check?.stop();
      projector.stop();
      await readModel.close();
      await store.close();
    },
  };
}
