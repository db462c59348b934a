import { announceChange } from '../api/changes';
import { headersFor } from '../api/client';
import { copiedAt } from '../api/copy';
import { askCopy, endForecastIfDue, forecastSquad, waiting } from '../api/forecast';
import { forgetRecentAnswers } from '../api/recent-answers';
import { serverIsSilent } from '../api/server';
import { toResponse } from '../api/worker';
import { isText } from '../data/type-guards';
import type { Credential } from '../device/credentials';
import { sharedValue } from '../device/shared-value';
import { basisAfter, mutationOf } from './mutations';
import { forecasts, justSaved, listeners, outbox } from './outbox';
import { afterForecast, discarded, type OutboxEntry } from './queue';
import { type Reply, replyOf, requestOf } from './request';

/** The mutations that a copy decides as the server would. The others need a seed, a key or another member's secrets. */
const CAN_WAIT =
  /\b(play[A-Z]\w+|start[A-Z]\w+|edit\w+Box|rewind|(archive|rename|discard)Campaign|tickPaperSheet|describePlay)\(/;
/** A push of the copy may be this much older than an answer that came before it. */
const PUSH_LAG_MS = 10_000;

/** An action that was refused since it needs a digital draw. */
export const refusedDraw = sharedValue<OutboxEntry | undefined>(undefined);

const waitingOf = (squadId: string): OutboxEntry[] => outbox.read().filter((it) => it.squadId === squadId && !it.hold);
const playedOf = (squadId: string): OutboxEntry[] => [
  ...justSaved.read().filter((it) => it.squadId === squadId),
  ...waitingOf(squadId),
];

copiedAt.subscribe(() => justSaved.write(justSaved.read().filter(({ savedAt }) => savedAt > Date.now() - PUSH_LAG_MS)));

waiting.write({
  commands: (squadId) => playedOf(squadId).map(mutationOf),
  isEmpty: (squadId) => waitingOf(squadId).length === 0,
  add(squadId, { query, variables = {} }) {
    if (!CAN_WAIT.test(query)) return undefined;
    const [id, campaignId = ''] = [variables.commandId, variables.campaignId].filter(isText);
    if (!id) return undefined;
    const deed = { kind: 'other', query, variables } as const;
    const basis = { version: Number(variables.expectedVersion ?? 0), head: 0 };
    const entry = { id, squadId, campaignId, deed, label: '', basis, sent: false, hold: null };
    return new Promise((resolve) => {
      listeners.set(id, { saved: (data) => resolve({ data }), refused: (error) => resolve({ error }) });
      outbox.update((queue) => [...queue, entry]);
    });
  },
});

/** While the server is silent, plays each waiting entry on the copy, and tells its control what came of it. */
export function startForecaster(member: Pick<Credential, 'squadId' | 'token'>, language: string): () => void {
  const { squadId, token } = member;
  let busy = false;

  function next(): OutboxEntry | undefined {
    if (!serverIsSilent.read() && forecastSquad.read() !== squadId) return undefined;
    // The entries after one that was given up no longer leave what they did.
    const ids = new Set(playedOf(squadId).map(({ id }) => id));
    if ([...forecasts.read().keys()].some((id) => !ids.has(id))) {
      forecasts.write(new Map());
      showForecast();
    }
    return waitingOf(squadId).find(({ id }) => !forecasts.read().has(id));
  }

  async function playAll(): Promise<void> {
    endForecastIfDue();
    if (busy) return;
    busy = true;
    for (let entry = next(); entry; entry = next()) {
      const reply = await askCopy(member, requestOf(entry, headersFor(language, token)));
      if (!reply) break;
      settle(entry, await replyOf(toResponse(reply)));
      showForecast();
    }
    busy = false;
  }

  const stops = [outbox, serverIsSilent, forecastSquad].map(({ subscribe }) => subscribe(() => void playAll()));
  void playAll();
  return () => stops.forEach((stop) => stop());
}

function showForecast(): void {
  forgetRecentAnswers();
  announceChange();
}

function settle(entry: OutboxEntry, { data, error }: Reply): void {
  const listener = listeners.get(entry.id);
  const basis = data && basisAfter(data);
  const hasLeft = outbox.read().find(({ id }) => id === entry.id)?.sent ?? true;
  if (error && listener && !hasLeft) {
    listeners.delete(entry.id);
    outbox.update((queue) => discarded(queue, entry));
    if (error.graphQLErrors[0]?.extensions.needsTableDraw) refusedDraw.write(entry);
    listener.refused(error);
    return;
  }
  // Any other refusal is the server's to give.
  forecasts.write(new Map(forecasts.read()).set(entry.id, basis ?? null));
  if (basis) outbox.update((queue) => afterForecast(queue, entry, basis));
  if (!data) return;
  listeners.delete(entry.id);
  listener?.saved(data);
}
