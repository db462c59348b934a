import type { EventStore } from '@debrief/event-store';
import { CannotRun } from './failure';
import { recordedOf } from './recorded';
import { verifyChains, type Progress } from './verify';

/** Rejects when the log is damaged or comes from a newer version, since nothing must be added to such a log. */
export async function checkLog(store: EventStore, progress?: Progress): Promise<void> {
  const [first] = (await verifyChains(store, progress)).broken;
  if (!first) return;
  // A newer format may be hashed in another way.
  const { stream, version } = recordedOf(first);
  throw new CannotRun(`The log is damaged at append ${version} of ${stream}. Restore a backup into a new store.`);
}
