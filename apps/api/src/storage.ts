import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openEventStore, type EventStore } from '@debrief/event-store';
import { CampaignsModule } from '@debrief/campaigns';
import { CannotRun, checkLog, JournalModule, Projector, ReadModel } from '@debrief/journal';
import { SquadsModule } from '@debrief/squads';
import type { DynamicModule, Type } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import { games } from './games';
import { version } from './installation';
import { log } from './log';

export interface DataOptions {
  readonly data: string;
  readonly namespace: string;
}

export interface Storage {
  readonly store: EventStore;
  readonly projector: Projector;
  /** The handlers and projections, over this storage. */
  readonly modules: (DynamicModule | Type)[];
  /** Rejects if the log turns out to be damaged, where checking it took longer than opening it may. */
  readonly damage: Promise<never>;
  close(): Promise<void>;
}

/** The check of a long log goes on while people play. */
const CHECK_FIRST_MS = 3000;

/** Raise it when a projection's tables or contents change. Projections are rebuilt whenever the layout differs. */
const PROJECTIONS = 5;
const layout = JSON.stringify([PROJECTIONS, version, games.all.map(({ id, rulesVersion }) => [id, rulesVersion])]);

export function eventStoreUrl(): string | undefined {
  const url = process.env.EVENTSTORE_URL;
  return url === '' ? undefined : url;
}

export function hasData({ data }: DataOptions): boolean {
  return eventStoreUrl() !== undefined || existsSync(join(data, 'events.sqlite'));
}

/** For commands that look after existing data, where a mistyped folder must not pass for an empty one. */
export function requireData(options: DataOptions): void {
  if (!hasData(options)) {
    throw new CannotRun(`There is no Debrief data in ${resolve(options.data)}. Name the folder with --data.`);
  }
}

export function openStore({ data, namespace }: DataOptions): Promise<EventStore> {
  const dataDir = resolve(data);
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    accessSync(dataDir, constants.W_OK);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new CannotRun(`Cannot write to the data folder ${dataDir} (${cause}). Choose another with --data.`);
  }
  if (!eventStoreUrl()) refuseEmptiedLog(dataDir);
  return openEventStore({ url: eventStoreUrl(), dataDir, namespace });
}

/** SQLite takes an empty file for a new one, but projections show that it has been used. */
function refuseEmptiedLog(dataDir: string): void {
  const file = join(dataDir, 'events.sqlite');
  if (statSync(file, { throwIfNoEntry: false })?.size === 0 && existsSync(join(dataDir, 'projections.sqlite'))) {
    throw new CannotRun(`The event store ${file} is damaged: it is empty. Restore it from a backup.`);
  }
}

/** With projections in memory, it can run beside a server on the same folder. */
export async function openStorage(
  options: DataOptions,
  projections: 'kept' | 'afresh' | 'in-memory',
): Promise<Storage> {
  const store = await openStore(options);
  const checked = projections === 'in-memory' ? Promise.resolve() : checkLog(store);
  await (projections === 'kept' ? Promise.race([checked, sleep(CHECK_FIRST_MS, null, { ref: false })]) : checked);
  const damage = checked.then(() => new Promise<never>(() => undefined));
  damage.catch(() => undefined);
  const readModel =
    projections === 'in-memory'
      ? ReadModel.inMemory()
      : await ReadModel.open(resolve(options.data, 'projections.sqlite'), layout, store, {
          afresh: projections === 'afresh',
          warn: (message) => log.warn(message),
        });
  const projector = new Projector(store, readModel);
  return {
    store,
    projector,
    damage,
    modules: [
      CqrsModule.forRoot(),
      JournalModule.over(store, readModel, projector, games),
      SquadsModule,
      CampaignsModule,
    ],
    async close() {
      projector.stop();
      await readModel.close();
      await store.close();
    },
  };
}
