import { isOneOf, type Message } from '@debrief/game';
import { say } from '../locales/say';

export const dangerTokens = ['extra-reinforcements', 'early-move', 'new-direction', 'vigilance', 'jam'] as const;
export const luckTokens = ['second-wind', 'withdrawal', 'all-clear', 'closed-entrance', 'panic'] as const;
/** The tokens that end a draw. Blank is the Ø token. */
export const troops = ['regular', 'elite', 'blank'] as const;
export const effectTokens = [...dangerTokens, ...luckTokens] as const;
export const reserveTokens = [...troops, ...effectTokens] as const;

export type Troop = (typeof troops)[number];
export type EffectToken = (typeof effectTokens)[number];
export type ReserveToken = Troop | EffectToken;
export type Pile = 'danger' | 'luck';

export const piles = {
  danger: { size: 21, kinds: dangerTokens },
  luck: { size: 12, kinds: luckTokens },
} as const;

export function pileOf(token: EffectToken): Pile {
  return isOneOf(dangerTokens, token) ? 'danger' : 'luck';
}

export function tokenName(token: ReserveToken): Message {
  return say(`vs.token.${token}`);
}
