import { verifyChains } from '@debrief/backups';
import type { EventStore } from '@debrief/event-store';
import type { Chains } from '@debrief/journal';
import { withProgress } from '../progress';

export function verifiedChains(store: EventStore): Promise<Chains> {
  let done = 0;
  return withProgress(
    'Checking the log',
    () => done,
    verifyChains(store, (share) => (done = share)),
  );
}
