import type { CombinedError } from 'urql';
import { isRecord } from '../data/type-guards';
import { sharedValue } from '../device/shared-value';
import { stored } from '../device/stored';
import type { Saved } from './mutations';
import type { Basis, OutboxEntry } from './queue';

function areEntries(value: unknown): value is OutboxEntry[] {
  return Array.isArray(value) && value.every((it) => isRecord(it) && isRecord(it.deed) && isRecord(it.basis));
}

/** Every action goes here first, and leaves only once the server has it or the player gives it up. */
export const outbox = stored('outbox', areEntries, []);

/** The entry being sent has gone unanswered for longer than a tap should take. */
export const stalled = sharedValue(false);

/** The control that took an action, for as long as it is on screen. */
interface Listener {
  saved: (data: Saved) => void;
  refused: (error: CombinedError) => void;
}

export const listeners = new Map<string, Listener>();

/** By campaign, this page's latest saved entry and what it left. The screen shows that a moment later. */
export const lastSaved = sharedValue<Partial<Record<string, { entry: OutboxEntry; left: Basis }>>>({});

/** Entries that the server has, and the device's copy may still lack. */
export const justSaved = sharedValue<readonly (OutboxEntry & { savedAt: number })[]>([]);

/** By entry, what it left when it was played on the copy. Null if it left no campaign, or was refused there. */
export const forecasts = sharedValue<ReadonlyMap<string, Basis | null>>(new Map());
