import { isOneOf, type Message } from '@debrief/game';
import { say } from '../locales/say';

export const dangers = ['extra-reinforcements', 'early-move', 'new-direction', 'vigilance', 'jam'] as const;
export const lucks = ['second-wind', 'withdrawal', 'all-clear', 'closed-entrance', 'panic'] as const;
/** The tokens that end a draw. Blank is the Ø token. */
export const troops = ['regular', 'elite', 'blank'] as const;
export const effectTokens = [...dangers, ...lucks] as const;
export const reserveTokens = [...troops, ...effectTokens] as const;

export type Troop = (typeof troops)[number];
export type EffectToken = (typeof effectTokens)[number];
export type ReserveToken = Troop | EffectToken;
export type Pile = 'danger' | 'luck';

export const piles = {
  danger: { size: 21, kinds: dangers },
  luck: { size: 12, kinds: lucks },
} as const;

export function pileOf(token: EffectToken): Pile {
  return isOneOf(dangers, token) ? 'danger' : 'luck';
}

export function tokenName(token: ReserveToken): Message {
  return say(`vs.token.${token}`);
}
