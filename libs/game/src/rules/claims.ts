import { say } from '../locales/say';
import { accept, invalid, notFound, type Decision } from './decision';
import type { GameEvent } from './game-types';

export interface ClaimEvent {
  readonly type: 'ChallengeClaimed' | 'ClaimWithdrawn';
  readonly span: number;
  readonly challenge: string;
}

/** The moment of each standing claim, by span and then by challenge. */
export type Claims = Readonly<Partial<Record<number, Readonly<Partial<Record<string, number>>>>>>;

export function isClaimEvent(event: GameEvent): event is ClaimEvent {
  return event.type === 'ChallengeClaimed' || event.type === 'ClaimWithdrawn';
}

export function claimedAt(claims: Claims, span: number, challenge: string): number | undefined {
  const made = claims[span];
  return made && Object.hasOwn(made, challenge) ? made[challenge] : undefined;
}

/** A false claim is accepted, to be refuted by its audit. One that already stands is passed over. */
export function claim(
  known: readonly { readonly id: string }[],
  claims: Claims,
  span: number,
  challenges: readonly string[],
): Decision<ClaimEvent> {
  const unknownId = challenges.find((id) => !known.some((challenge) => challenge.id === id));
  if (unknownId !== undefined) return notFound(say('claim.unknown', { id: unknownId }));
  const fresh = [...new Set(challenges)].filter((id) => claimedAt(claims, span, id) === undefined);
  return accept(...fresh.map((challenge): ClaimEvent => ({ type: 'ChallengeClaimed', span, challenge })));
}

export function withdrawClaim(claims: Claims, span: number, challenge: string): Decision<ClaimEvent> {
  if (claimedAt(claims, span, challenge) === undefined) return invalid(say('claim.not-made'));
  return accept({ type: 'ClaimWithdrawn', span, challenge });
}

export function evolveClaims(claims: Claims, { type, span, challenge }: ClaimEvent, moment: number): Claims {
  const others = Object.fromEntries(Object.entries(claims[span] ?? {}).filter(([id]) => id !== challenge));
  return { ...claims, [span]: type === 'ChallengeClaimed' ? { ...others, [challenge]: moment } : others };
}
