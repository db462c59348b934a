import { stringifyVariables } from 'urql';
import type { Refusal } from '../api/errors';
import type { Schema } from '../api/graphql';

export type OutboxCommand =
  | { kind: 'play'; action: Record<string, unknown> }
  /** Without a moment, it takes back the entry before it. */
  | { kind: 'undo'; moment: number | null }
  /** `moment` is the one that it brings back. An entry that an earlier release stored has none. */
  | { kind: 'redo'; moment?: number }
  | { kind: 'rewind'; to: number }
  /** Any other mutation that was sent while the server was silent, such as the start of a game. */
  | { kind: 'other'; query: string; variables: Record<string, unknown> };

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
  /** Empty for a command on the squad. */
  campaignId: string;
  game?: Schema<'GameId'>;
  /** The command. Browsers have stored entries under this name, so it must stay. */
  deed: OutboxCommand;
  label: string;
  basis: Basis;
  /** The moment that it followed on this device, if it begins a line that the player has put after someone else's. */
  takenAfter?: number;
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
export function afterSaved(queue: readonly OutboxEntry[], saved: OutboxEntry, basis?: Basis): OutboxEntry[] {
  return without(rebased(queue, followers(queue, saved)[0], basis ?? basisAfterNoMoment(saved)), saved.id);
}

/** A new name or a play's details add one to the version. They expect none, so their reply could hide another's action. */
function basisAfterNoMoment({ deed, basis: { version, head } }: OutboxEntry): Basis | undefined {
  return deed.kind === 'other' && version ? { version: version + 1, head } : undefined;
}

/** The same for an entry that has been played on the copy, and still waits for the server. */
export function afterForecast(queue: readonly OutboxEntry[], played: OutboxEntry, basis: Basis): OutboxEntry[] {
  const waiting = waitingIn(queue, played.campaignId);
  const at = waiting.findIndex(({ id }) => id === played.id);
  return at < 0 ? [...queue] : rebased(queue, waiting[at + 1], basis);
}

function rebased(queue: readonly OutboxEntry[], next: OutboxEntry | undefined, basis?: Basis): OutboxEntry[] {
  return queue.map((entry) => {
    if (entry !== next || !basis) return entry;
    return { ...entry, basis, deed: takesBackPrevious(entry) ? { kind: 'undo', moment: basis.head } : entry.deed };
  });
}

/** Gives up an entry, with the undo that was to take it back. The next one is expected where this one was. */
export function discarded(queue: readonly OutboxEntry[], entry: OutboxEntry): OutboxEntry[] {
  const after = queue.filter(({ campaignId }) => campaignId === entry.campaignId);
  const [next] = after.slice(after.findIndex(({ id }) => id === entry.id) + 1);
  const undo =
    next && (takesBackPrevious(next) || (next.deed.kind === 'undo' && entry.deed.kind === 'play')) ? next : undefined;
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

/**
 * The player chose to play held entries on the game as it now stands. `line` takes their place, after any entries that
 * are on their way. It holds those that are to be played, and any moves of the head around them.
 */
export function released(
  queue: readonly OutboxEntry[],
  held: readonly OutboxEntry[],
  basis: Basis,
  line: readonly OutboxEntry[] = held,
): OutboxEntry[] {
  const isHeld = ({ id }: OutboxEntry): boolean => queue.some((entry) => entry.id === id && entry.hold);
  // A second tap, or another tab, has chosen already.
  if (!held.every(isHeld)) return [...queue];
  return [...without(queue, ...held.map(({ id }) => id)), ...line.map((it) => ({ ...it, basis, hold: null }))];
}

/** The entries less the actions that were undone. An undo names a moment, whose number would differ on another line. */
export function withoutUndone(entries: readonly OutboxEntry[]): OutboxEntry[] {
  const [line, undone]: [OutboxEntry[], OutboxEntry[]] = [[], []];
  for (const entry of entries) {
    const { kind } = entry.deed;
    if (kind === 'undo' && line.at(-1)?.deed.kind === 'play') undone.push(...line.splice(-1));
    else if (kind === 'redo' && undone.length) line.push(...undone.splice(-1));
    else {
      line.push(entry);
      undone.length = 0;
    }
  }
  return line;
}

interface LatestChange {
  head: { number: number; parent: number | null; action: unknown };
  redoable: { number: number } | null;
}

/** Two players have tapped the same button at once: all that the lone held entry missed is what it would do itself. */
export function isAlreadyEntered(held: readonly OutboxEntry[], { head, redoable }: LatestChange): boolean {
  const [entry, ...others] = held;
  if (entry?.hold?.why !== 'clashed' || others.length > 0) return false;
  const { deed, basis } = entry;
  if (deed.kind === 'undo') return deed.moment === redoable?.number;
  if (deed.kind === 'redo') return deed.moment === head.number;
  if (deed.kind !== 'play' || head.parent !== basis.head) return false;
  // Unlike JSON.stringify, it sorts the keys.
  return stringifyVariables(deed.action) === stringifyVariables(head.action);
}
