import { isRecord, isText } from '../data/type-guards';
import { stored } from './stored';

const areDates = (value: unknown): value is Partial<Record<string, string>> =>
  isRecord(value) && Object.values(value).every(isText);

/** By squad, when a file last held all that this device does. */
export const backups = stored('backups', areDates, {});

export function markBackedUp(squadId: string): void {
  backups.update((all) => ({ ...all, [squadId]: new Date().toISOString() }));
}
