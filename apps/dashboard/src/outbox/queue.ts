import type { Refusal } from '../api/errors';
import type { Schema } from '../api/graphql';

export type OutboxCommand =
  | { kind: 'play'; action: Record<string, unknown> }
  /** Without a moment, it takes back the entry before it. */
  | { kind: 'undo'; moment: number | null }
  | { kind: 'redo' };

/** The campaign as the player saw it, or as their own previous action left it. */
export interface Basis {
  version: number;
  head: number;
}

type Hold = { why: 'clashed' } | { why: 'refused'; refusal: Refusal } | { why: 'behind' };

export interface OutboxEntry {
  /** Its `commandId`, so that it applies once however often it is sent. */
  id: string;
  squadId: string;
  campaignId: string;
  game: Schema<'GameId'>;
  /** The command. Browsers have stored entries under this name, so it must stay. */
  deed: OutboxCommand;
  label: string;
  basis: Basis;
  /** It has left this device, and so may have been applied. */
  sent: boolean;
  /** Set while it waits for the player rather than for the network. */
  hold: Hold | null;
}

export const waitingIn = (queue: readonly OutboxEntry[], campaignId: string): OutboxEntry[] =>
  queue.filter((entry) => entry.campaignId === campaignId && !entry.hold);

export const without = (queue: readonly OutboxEntry[], ...ids: (string | undefined)[]): OutboxEntry[] =>
  queue.filter(({ id }) => !ids.includes(id));

/** Those that were taken on top of this one. Empty if another tab has settled it already. */
function followers(queue: readonly OutboxEntry[], { id, campaignId }: OutboxEntry): OutboxEntry[] {
  const [first, ...rest] = waitingIn(queue, campaignId);
  return first?.id === id ? rest : [];
}

const takesBackPrevious = ({ deed }: OutboxEntry): boolean => deed.kind === 'undo' && deed.moment === null;

/** The next entry is expected on exactly what this one left, so nobody else's action slips in between unseen. */
export function afterSaved(queue: readonly OutboxEntry[], saved: OutboxEntry, basis: Basis): OutboxEntry[] {
  const [next] = followers(queue, saved);
  return without(queue, saved.id).map((entry) => {
    if (entry !== next) return entry;
    return { ...entry, basis, deed: takesBackPrevious(entry) ? { kind: 'undo', moment: basis.head } : entry.deed };
  });
}

/** Gives up an entry, with the undo that was to take it back. The next one is expected where this one was. */
export function discarded(queue: readonly OutboxEntry[], entry: OutboxEntry): OutboxEntry[] {
  const after = queue.filter(({ campaignId }) => campaignId === entry.campaignId);
  const [next] = after.slice(after.findIndex(({ id }) => id === entry.id) + 1);
  const undo = next && takesBackPrevious(next) ? next : undefined;
  const heir = followers(queue, entry).find((it) => it !== undo);
  return without(queue, entry.id, undo?.id).map((it) => (it === heir ? { ...it, basis: entry.basis } : it));
}

/** All that was taken on top of it waits for the player too. If they had taken it back, nothing of it is left to decide. */
export function afterRefused(queue: readonly OutboxEntry[], refused: OutboxEntry, hold: Hold): OutboxEntry[] {
  const behind = followers(queue, refused);
  if (behind[0] && takesBackPrevious(behind[0])) return discarded(queue, refused);
  return queue.map((entry) => {
    if (entry.id === refused.id) return { ...entry, hold, sent: false };
    return behind.includes(entry) ? { ...entry, hold: { why: 'behind' } } : entry;
  });
}

/** The player chose to play the held entries on the game as it now stands. They go after any that are on their way. */
export function released(queue: readonly OutboxEntry[], held: readonly OutboxEntry[], basis: Basis): OutboxEntry[] {
  const present = held.filter(({ id }) => queue.some((entry) => entry.id === id && entry.hold));
  return [...without(queue, ...present.map(({ id }) => id)), ...present.map((it) => ({ ...it, basis, hold: null }))];
}
