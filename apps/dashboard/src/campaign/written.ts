import { sharedValue } from '../device/shared-value';

/** By campaign, what this page's latest command left. The screen shows it a moment later. */
export const written = sharedValue<Partial<Record<string, { version: number; head?: number }>>>({});

export function noteWritten(id: string, left: { version: number; head?: number }): void {
  written.write({ ...written.read(), [id]: left });
}
