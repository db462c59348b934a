import { useEffect, useRef, useState, useSyncExternalStore } from 'react';
import type { CombinedError } from 'urql';
import { forecastSquad } from '../api/forecast';
import type { Schema } from '../api/graphql';
import { useMembership } from '../api/membership';
import { socketIsUp } from '../api/socket-status';
import { newCommandId } from '../api/unanswered';
import type { CommandStatus } from '../api/use-command';
import { forecasts, listeners, outbox, savedVersions, stalled } from './outbox';
import { type Basis, type OutboxCommand, type OutboxEntry, waitingIn } from './queue';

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
  /** The server lacks some entry, though the screen may show its forecast. */
  unsaved: boolean;
  /** An answer is due at once, and a second tap would act on the state before it. */
  busy: boolean;
  post: (deed: OutboxCommand, label: string, onSaved?: () => unknown) => void;
}

const SOURCES = [outbox, forecastSquad, forecasts, savedVersions, stalled, socketIsUp];

function onProgress(listener: () => void): () => void {
  const stops = SOURCES.map(({ subscribe }) => subscribe(listener));
  return () => stops.forEach((stop) => stop());
}

interface Progress extends Omit<Outbox, 'post' | 'error'> {
  /** What this device's latest command left, if the screen does not show it yet. */
  ahead: Basis | undefined;
}

function progressOf({ id: campaignId, version }: VersionedCampaign, squadId: string): Progress {
  const unsaved = waitingIn(outbox.read(), campaignId);
  const [isForecast, played] = [forecastSquad.read() === squadId, forecasts.read()];
  const waiting = unsaved.filter(({ id }) => !isForecast || !played.has(id));
  const lastForecast = isForecast ? unsaved.map(({ id }) => played.get(id)).findLast(Boolean) : undefined;
  const latest = lastForecast ?? savedVersions.read()[campaignId];
  const ahead = latest && latest.version > version ? latest : undefined;
  const pending = waiting.length > 0 || ahead !== undefined;
  const slow = (stalled.read() || !socketIsUp.read()) && !isForecast;
  const [busy, queued] = [pending && !slow, waiting.length > 0 && slow];
  return { waiting, unsaved: unsaved.length > 0, ahead, pending, busy, queued };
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
  const { ahead, ...progress } = progressOf(campaign, squadId);
  const [error, setError] = useState<CombinedError>();
  const posted = useRef<string[]>([]);
  useEffect(() => {
    const ids = posted.current;
    return () => ids.forEach((id) => listeners.delete(id));
  }, []);

  function post(deed: OutboxCommand, label: string, onSaved?: () => unknown): void {
    const id = newCommandId();
    const basis = ahead ?? { version, head: head.number };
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
