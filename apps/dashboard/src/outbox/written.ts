import { sharedValue } from '../device/shared-value';
import type { Basis } from './queue';

/** By campaign, what this page's latest command left. The screen shows it a moment later. */
export const written = sharedValue<Partial<Record<string, Basis>>>({});
