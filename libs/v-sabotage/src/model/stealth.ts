export const tiles = ['small', 'medium', 'medium-unseen', 'large'] as const;
export type Tile = (typeof tiles)[number];
export type SightingCause = 'tile' | 'noise' | 'check' | 'dog' | 'other';
