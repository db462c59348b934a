import { expectPush } from '../api/changes';
import { fetchFromHome } from '../api/client';
import { codeOf, isTooFast, isUnanswered, refusalOf } from '../api/errors';
import { reportSilence, serverAnswers, serverIsSilent } from '../api/server';
import { socketIsUp } from '../api/socket-status';
import { isSite } from '../device/site';
import { basisAfter } from './mutations';
import { justSaved, lastSaved, listeners, outbox, stalled } from './outbox';
import { afterRefused, afterSaved, type OutboxEntry, waitingIn, without } from './queue';
import { type Reply, replyOf, requestOf } from './request';

const STALLED_AFTER_MS = 2500;
const RETRY_MS = 1000;

/** Sends a squad's waiting entries, oldest first and one at a time, until the returned function is called. */
export function startOutboxSender(squadId: string, headers: Record<string, string>): () => void {
  let busy = false;
  let stopped = false;
  const next = (): OutboxEntry | undefined =>
    stopped ? undefined : outbox.read().find((entry) => entry.squadId === squadId && !entry.hold);

  /** An entry that never left can still be taken back for certain, so none leaves while the server is away. */
  async function attempt(): Promise<boolean> {
    if ((!socketIsUp.read() || serverIsSilent.read()) && !(await serverAnswers())) return false;
    const due = next();
    if (!due) return true;
    const entry = { ...due, sent: true };
    outbox.update((queue) => queue.map((it) => (it.id === entry.id ? { ...it, sent: true } : it)));
    const over = expectPush();
    const { path, ...request } = requestOf(entry, headers);
    const reply = await replyOf(fetchFromHome(path, { method: 'POST', ...request }));
    if (isUnanswered(reply.error) || isTooFast(reply.error)) return false;
    over(!reply.error);
    settle(entry, reply);
    return true;
  }

  async function deliver(): Promise<void> {
    if (busy) return;
    busy = true;
    while (next()) {
      const slow = setTimeout(reportStall, STALLED_AFTER_MS);
      const answered = await attempt();
      clearTimeout(slow);
      if (answered) continue;
      reportStall();
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    stalled.write(false);
    busy = false;
  }

  // Tabs share the queue, and storage has no lock. So a tab that the player is not using sends only what the other left.
  let leftOver: number | undefined;
  const stopListening = outbox.subscribe(() => {
    clearTimeout(leftOver);
    if (document.hasFocus() || listeners.has(next()?.id ?? '')) void deliver();
    else leftOver = setTimeout(() => void deliver(), STALLED_AFTER_MS);
  });
  void deliver();
  return () => {
    stopped = true;
    stopListening();
  };
}

function reportStall(): void {
  stalled.write(true);
  if (!isSite) reportSilence();
}

function settle(entry: OutboxEntry, { data, error }: Reply): void {
  const listener = listeners.get(entry.id);
  listeners.delete(entry.id);
  if (data) {
    const basis = basisAfter(data);
    if (basis) lastSaved.write({ ...lastSaved.read(), [entry.campaignId]: { entry, left: basis } });
    if (!isSite) justSaved.write([...justSaved.read(), { ...entry, savedAt: Date.now() }]);
    outbox.update((queue) => afterSaved(queue, entry, basis));
    listener?.saved(data);
  } else if (codeOf(error) === 'CONFLICT') {
    outbox.update((queue) => afterRefused(queue, entry, { why: 'clashed' }));
  } else if (error && listener && !stalled.read() && waitingIn(outbox.read(), entry.campaignId).length <= 1) {
    // The player is still looking at the control, which says why.
    outbox.update((queue) => without(queue, entry.id));
    listener.refused(error);
  } else {
    const refusal = refusalOf(error) ?? { message: '' };
    outbox.update((queue) => afterRefused(queue, entry, { why: 'refused', refusal }));
  }
}
