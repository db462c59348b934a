import { useEffect, useRef, useState } from 'react';
import type { CombinedError } from 'urql';
import { useStored } from '../device/stored';
import { useMembership } from '../frame/membership';
import type { Schema } from '../graphql/graphql';
import { lineIsUp } from '../graphql/line';
import { newCommandId } from '../graphql/unanswered';
import type { Progress } from '../graphql/use-command';
import { listeners, outbox, stalled, written } from './outbox';
import { type Deed, type Entry, waitingIn } from './queue';

/** A campaign as the screen shows it. */
export interface Shown {
  id: string;
  game: Schema<'GameId'>;
  version: number;
  head: { number: number };
}

export interface Outbox extends Progress {
  /** This campaign's entries that wait for the server. */
  waiting: Entry[];
  /** An answer is due at once, and a second tap would act on the state before it. */
  busy: boolean;
  post: (deed: Deed, label: string, onSaved?: () => unknown) => void;
}

export function useOutbox({ id: campaignId, game, version, head }: Shown): Outbox {
  const { squadId } = useMembership();
  const waiting = waitingIn(useStored(outbox), campaignId);
  const latest = useStored(written)[campaignId];
  const [isStalled, online] = [useStored(stalled), useStored(lineIsUp)];
  const [error, setError] = useState<CombinedError>();
  const posted = useRef<string[]>([]);
  useEffect(() => {
    const ids = posted.current;
    return () => ids.forEach((id) => listeners.delete(id));
  }, []);

  const ahead = latest && latest.version > version ? latest : undefined;
  const pending = waiting.length > 0 || ahead !== undefined;
  const slow = isStalled || !online;

  function post(deed: Deed, label: string, onSaved?: () => unknown): void {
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

  return { waiting, pending, error, post, busy: pending && !slow, queued: waiting.length > 0 && slow };
}
