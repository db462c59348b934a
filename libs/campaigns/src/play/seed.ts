import type { Random } from '@debrief/game';
import { platform } from '@debrief/platform';

export function newSeed(): string {
  return platform.crypto.random(32, 'base64url');
}

/** Draws already seen tell nothing of the next, without the seed. */
export function seeded(seed: string): Random {
  return (label) => parseInt(platform.crypto.hmacSha256(seed, label, 'hex').slice(0, 12), 16) / 2 ** 48;
}
