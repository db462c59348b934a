import { stored } from './stored';

/** Single keys get in the way of speech input, so they can be turned off. */
export const shortcutsOn = stored('shortcuts', (value): value is boolean => typeof value === 'boolean', true);
