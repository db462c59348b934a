import { useSyncExternalStore } from 'react';
import { forgetRecentAnswers } from './recent-answers';
import { socketIsUp } from './socket-status';

/** What the server tells of the squad with every change. */
export interface Push {
  version: number;
  movedTo: string | null;
  damage: readonly unknown[];
}

export const SQUAD_CHANGED =
  'subscription SquadChanged($squadId: ID!) { squadChanged(squadId: $squadId) { version movedTo damage { moment } } }';

/** How long the socket may lag behind a command's answer before it is taken for dead. */
export const PUSH_WITHIN_MS = 1000;

/** How long a pushed table may wait for the reply that it has overtaken. */
const REPLY_WITHIN_MS = 100;

let latestReply = Promise.resolve();
let revision = 0;
let pushes = 0;
const listeners = new Set<(push?: Push) => void>();

function tell(push?: Push): void {
  revision += 1;
  listeners.forEach((listener) => listener(push));
}

/** Tells every query on screen that its answer may be out of date. */
export const announceChange = (): void => tell();

export function announcePush(push: Push): void {
  pushes += 1;
  forgetRecentAnswers();
  tell(push);
}

/**
 * The server pushes a device's own changes too, so the screen asks again on that push, and not on the command's answer
 * as well. Call this as a command leaves, and what it returns once the command is over.
 */
export function expectPush(): (accepted: boolean) => void {
  const before = pushes;
  const isAwaited = (): boolean => pushes === before;
  let replied = (): void => undefined;
  latestReply = new Promise((resolve) => (replied = resolve));
  return (accepted) => {
    replied();
    if (isAwaited() || !socketIsUp.read()) forgetRecentAnswers();
    if (!accepted || !socketIsUp.read()) announceChange();
    else setTimeout(() => isAwaited() && announceChange(), PUSH_WITHIN_MS);
  };
}

/** A command's push often overtakes its reply. Drawn at once, the table would be drawn again for the reply. */
export function untilReplied(): Promise<void> {
  latestReply = Promise.race([latestReply, new Promise<void>((resolve) => setTimeout(resolve, REPLY_WITHIN_MS))]);
  return latestReply;
}

export function onChange(listener: (push?: Push) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useRevision(): number {
  return useSyncExternalStore(onChange, () => revision);
}
