import { verifyChains } from '@debrief/backups';
import type { EventStore } from '@debrief/event-store';
import type { HashChains } from '@debrief/journal';
import { withProgress } from '../../ports/progress';

export function verifiedChains(store: EventStore): Promise<HashChains> {
  let done = 0;
  const checking = verifyChains(store, (share) => (done = share));
  return withProgress('Checking the log', () => done, checking);
}
