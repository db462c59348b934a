import { say } from '../locales/say';
import type { Claims } from './context';
import { invalid, notFound } from './decision';
import type { GameEvent } from './game-types';
import { refuse, type RuleContext, type Steps } from './steps';

export interface ClaimEvent {
  readonly type: 'ChallengeClaimed' | 'ClaimWithdrawn';
  readonly span: number;
  readonly challenge: string;
}

export function isClaimEvent(event: GameEvent): event is ClaimEvent {
  return event.type === 'ChallengeClaimed' || event.type === 'ClaimWithdrawn';
}

export function claimedAt(claims: Claims, span: number, challenge: string): number | undefined {
  const made = claims[span];
  return made && Object.hasOwn(made, challenge) ? made[challenge] : undefined;
}

/** Gives the events that make these claims. A false one is accepted, for its audit to refute. One that stands is passed over. */
export function* newClaims(
  { challenges, claims }: RuleContext,
  span: number,
  ids: readonly string[],
): Steps<never, ClaimEvent[]> {
  const unknownId = ids.find((id) => !challenges.some((challenge) => challenge.id === id));
  if (unknownId !== undefined) yield* refuse(notFound(say('claim.unknown', { id: unknownId })));
  const fresh = [...new Set(ids)].filter((id) => claimedAt(claims, span, id) === undefined);
  return fresh.map((challenge) => ({ type: 'ChallengeClaimed', span, challenge }));
}

export function* withdrawClaim({ claims }: RuleContext, span: number, challenge: string): Steps<ClaimEvent> {
  if (claimedAt(claims, span, challenge) === undefined) yield* refuse(invalid(say('claim.not-made')));
  yield { type: 'ClaimWithdrawn', span, challenge };
}

export function evolveClaims(claims: Claims, { type, span, challenge }: ClaimEvent, moment: number): Claims {
  const others = Object.fromEntries(Object.entries(claims[span] ?? {}).filter(([id]) => id !== challenge));
  return { ...claims, [span]: type === 'ChallengeClaimed' ? { ...others, [challenge]: moment } : others };
}
