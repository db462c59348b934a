import {
  claim,
  invalid,
  notFound,
  violation,
  withdrawClaim,
  type Claims,
  type Decision,
  type Refused,
} from '@debrief/game';
import type { Campaign } from '../campaign/campaign';
import { terrainName, terrainOf } from '../campaign/terrains';
import type { Event } from '../campaign/events';
import { say } from '../locales/say';
import { challenges } from './sheet';

export interface ClaimChallenges {
  readonly terrain: number;
  readonly challenges: readonly string[];
}

export interface WithdrawClaim {
  readonly terrain: number;
  readonly challenge: string;
}

export function claimChallenges(state: Campaign, input: ClaimChallenges, claims: Claims): Decision<Event> {
  const decision = unlessBegun(state, input.terrain) ?? claim(challenges, claims, input.terrain, input.challenges);
  return 'events' in decision && !decision.events.length ? invalid(say('vs.refusal.nothing-to-claim')) : decision;
}

export function withdraw(state: Campaign, { terrain, challenge }: WithdrawClaim, claims: Claims): Decision<Event> {
  return unlessBegun(state, terrain) ?? withdrawClaim(claims, terrain, challenge);
}

function unlessBegun(state: Campaign, number: number): Refused | undefined {
  const terrain = terrainOf(state, number);
  if (!terrain) return notFound(say('vs.refusal.no-such-terrain', { number }));
  if (terrain.status !== 'ahead') return undefined;
  return violation('vs.challenge.when', say('vs.refusal.terrain-ahead', { terrain: terrainName(state, number) }));
}
