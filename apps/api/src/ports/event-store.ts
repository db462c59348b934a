import { join } from 'node:path';
import type { EventStore } from '@debrief/event-store';
import { EventStoreDbStore } from '@debrief/event-store/eventstoredb';
import { SqliteStore } from '@debrief/event-store/sqlite';

export interface EventStoreOptions {
  /** An EventStoreDB connection string. Without one, the store is a file in `dataDir`. */
  readonly url: string | undefined;
  readonly dataDir: string;
  /** Keeps our streams apart from others in one EventStoreDB. */
  readonly namespace?: string | undefined;
  /** How long EventStoreDB may stay silent before a call is given up or sent again, unless the URL says. */
  readonly timeoutMs?: number | undefined;
  /** How long to wait for a cluster that is starting to elect its leader. */
  readonly leaderWaitMs?: number | undefined;
}

/** Never falls back from a server to the file, which would split one history in two. */
export async function openEventStore(options: EventStoreOptions): Promise<EventStore> {
  const { url, dataDir, namespace = 'debrief', timeoutMs = 3500, leaderWaitMs = 30_000 } = options;
  if (url === undefined) return SqliteStore.open(join(dataDir, 'events.sqlite'));
  return EventStoreDbStore.open(url, namespace, timeoutMs, leaderWaitMs);
}
