import { join } from 'node:path';
import { StoreUnavailable } from './errors';
import type { EventStore } from './event-store';
import { SqliteStore } from './sqlite/sqlite-store';

export interface EventStoreOptions {
  /** An EventStoreDB connection string. Without one, the store is a file in `dataDir`. */
  readonly url: string | undefined;
  readonly dataDir: string;
  /** Keeps our streams apart from others in one EventStoreDB. */
  readonly namespace?: string | undefined;
  /** How long EventStoreDB may stay silent before a call is given up or sent again. */
  readonly timeoutMs?: number | undefined;
}

export async function openEventStore({ url, dataDir }: EventStoreOptions): Promise<EventStore> {
  if (url === undefined) return SqliteStore.open(join(dataDir, 'events.sqlite'));
  return Promise.reject(new StoreUnavailable('This build cannot connect to EventStoreDB.'));
}
