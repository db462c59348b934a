import { createHmac, randomBytes } from 'node:crypto';
import type { Random } from '@debrief/game';

export function newSeed(): string {
  return randomBytes(32).toString('base64url');
}

/** Draws already seen tell nothing of the next, without the seed. */
export function seeded(seed: string): Random {
  return (label) => createHmac('sha256', seed).update(label).digest().readUIntBE(0, 6) / 2 ** 48;
}
