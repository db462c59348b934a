import { claim, stepsOfDecision, invalid, refuse, withdrawClaim, type ClaimEvent } from '@debrief/game';
import type { Play, Rule } from '../campaign/play';
import { knownMission } from '../campaign/tasks';
import { say } from '../locales/say';
import type { Outcome } from '../set-up/missions';
import { challenges } from './sheet';

export interface ClaimChallenges {
  readonly mission: number;
  readonly challenges: readonly string[];
}

export interface WithdrawClaim {
  readonly mission: number;
  readonly challenge: string;
}

export function* claimsOf(
  { claims }: Play,
  mission: number,
  { claims: made }: Pick<Outcome, 'claims'>,
): Rule<readonly ClaimEvent[]> {
  const decision = claim(challenges, claims, mission, made ?? []);
  return 'refusal' in decision ? yield* refuse(decision) : decision.events;
}

export function* claimChallenges(game: Play, { mission, challenges: claims }: ClaimChallenges): Rule {
  yield* knownMission(game.state, mission);
  const claimed = yield* claimsOf(game, mission, { claims });
  if (!claimed.length) yield* refuse(invalid(say('ma.refusal.nothing-to-claim')));
  yield* claimed;
}

export function* withdraw({ state, claims }: Play, { mission, challenge }: WithdrawClaim): Rule {
  yield* knownMission(state, mission);
  yield* stepsOfDecision(withdrawClaim(claims, mission, challenge));
}
