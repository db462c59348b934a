import { useEffect, useRef, useState, useSyncExternalStore } from 'react';
import type { CombinedError } from 'urql';
import { forecastSquad } from '../api/forecast';
import type { Schema } from '../api/graphql';
import { useMembership } from '../api/membership';
import { socketIsUp } from '../api/socket-status';
import { newCommandId } from '../api/unanswered';
import type { CommandStatus } from '../api/use-command';
import { forecasts, lastSaved, listeners, outbox, stalled } from './outbox';
import { type Basis, type OutboxCommand, type OutboxEntry, waitingIn, without } from './queue';

/** A campaign as the screen shows it. */
export interface VersionedCampaign {
  id: string;
  game: Schema<'GameId'>;
  version: number;
  head: { number: number };
}

export interface Outbox extends CommandStatus {
  /** This campaign's entries that the screen does not show yet. */
  waiting: OutboxEntry[];
  /** The server lacks some entry, though the screen may show its forecast. It is also true while `busy` is. */
  unsaved: boolean;
  /** An answer is due at once, and a second tap would act on the state before it. */
  busy: boolean;
  post: (deed: OutboxCommand, label: string, onSaved?: () => unknown) => void;
}

const SOURCES = [outbox, forecastSquad, forecasts, lastSaved, stalled, socketIsUp];

function onProgress(listener: () => void): () => void {
  const stops = SOURCES.map(({ subscribe }) => subscribe(listener));
  return () => stops.forEach((stop) => stop());
}

/** The entries that the screen does not show yet, and what the latest one that was saved or forecast has left. */
function aheadOf(campaign: VersionedCampaign, squadId: string): { waiting: OutboxEntry[]; left: Basis | undefined } {
  const unsaved = waitingIn(outbox.read(), campaign.id);
  const played = forecastSquad.read() === squadId ? forecasts.read() : undefined;
  const saved = lastSaved.read()[campaign.id];
  const latest = unsaved.map(({ id }) => played?.get(id)).findLast(Boolean) ?? saved?.left;
  // A saved entry waits for its push, so that the reply alone redraws nothing.
  const isUnshown = saved && saved.left.version > campaign.version;
  const entries = isUnshown ? [saved.entry, ...without(unsaved, saved.entry.id)] : unsaved;
  return {
    waiting: entries.filter(({ id }) => !played?.has(id)),
    left: latest && latest.version > campaign.version ? latest : undefined,
  };
}

function progressOf(campaign: VersionedCampaign, squadId: string): Omit<Outbox, 'post' | 'error'> {
  const { waiting, left } = aheadOf(campaign, squadId);
  const isUnsaved = waitingIn(outbox.read(), campaign.id).length > 0;
  const slow = (stalled.read() || !socketIsUp.read()) && forecastSquad.read() !== squadId;
  const pending = waiting.length > 0 || left !== undefined;
  const busy = pending && !slow;
  return { waiting, unsaved: isUnsaved || busy, pending, busy, queued: isUnsaved && slow };
}

/** Players go on while the screen lacks their earlier actions. Unlike `useOutbox`, it redraws nothing at an ordinary tap. */
export function useIsBehind(campaign: VersionedCampaign): boolean {
  const { squadId } = useMembership();
  return useSyncExternalStore(onProgress, () => {
    const { pending, busy } = progressOf(campaign, squadId);
    return pending && !busy;
  });
}

export function useOutbox(campaign: VersionedCampaign): Outbox {
  const { id: campaignId, game, version, head } = campaign;
  const { squadId } = useMembership();
  // As text, so that React can tell whether it has changed.
  useSyncExternalStore(onProgress, () => JSON.stringify(progressOf(campaign, squadId)));
  const progress = progressOf(campaign, squadId);
  const [error, setError] = useState<CombinedError>();
  const posted = useRef<string[]>([]);
  useEffect(() => {
    const ids = posted.current;
    return () => ids.forEach((id) => listeners.delete(id));
  }, []);

  function post(deed: OutboxCommand, label: string, onSaved?: () => unknown): void {
    const id = newCommandId();
    const basis = aheadOf(campaign, squadId).left ?? { version, head: head.number };
    setError(undefined);
    posted.current.push(id);
    listeners.set(id, { saved: () => void onSaved?.(), refused: setError });
    outbox.update((queue) => [
      ...queue,
      { id, squadId, campaignId, game, deed, label, basis, sent: false, hold: null },
    ]);
  }

  return { ...progress, error, post };
}
