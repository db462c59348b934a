import { useEffect, useRef, useState } from 'react';
import type { CombinedError } from 'urql';
import { forecastSquad } from '../api/forecast';
import type { Schema } from '../api/graphql';
import { useMembership } from '../api/membership';
import { socketIsUp } from '../api/socket-status';
import { newCommandId } from '../api/unanswered';
import type { CommandStatus } from '../api/use-command';
import { useStored } from '../device/stored';
import { forecasts, listeners, outbox, savedVersions, stalled } from './outbox';
import { type OutboxCommand, type OutboxEntry, waitingIn } from './queue';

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

export function useOutbox({ id: campaignId, game, version, head }: VersionedCampaign): Outbox {
  const { squadId } = useMembership();
  const unsaved = waitingIn(useStored(outbox), campaignId);
  const [isForecast, played] = [useStored(forecastSquad) === squadId, useStored(forecasts)];
  const waiting = unsaved.filter(({ id }) => !isForecast || !played.has(id));
  const lastForecast = isForecast ? unsaved.map(({ id }) => played.get(id)).findLast(Boolean) : undefined;
  const lastSaved = useStored(savedVersions)[campaignId];
  const latest = lastForecast ?? lastSaved;
  const [isStalled, online] = [useStored(stalled), useStored(socketIsUp)];
  const [error, setError] = useState<CombinedError>();
  const posted = useRef<string[]>([]);
  useEffect(() => {
    const ids = posted.current;
    return () => ids.forEach((id) => listeners.delete(id));
  }, []);

  const ahead = latest && latest.version > version ? latest : undefined;
  const pending = waiting.length > 0 || ahead !== undefined;
  const slow = (isStalled || !online) && !isForecast;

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

  const [busy, queued] = [pending && !slow, waiting.length > 0 && slow];
  return { waiting, unsaved: unsaved.length > 0, pending, error, post, busy, queued };
}
