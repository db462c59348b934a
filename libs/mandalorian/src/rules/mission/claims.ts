import { claim, invalid, refuse, stepsOfDecision, withdrawClaim, type ClaimEvent } from '@debrief/game';
import { say } from '../../locales/say';
import type { Outcome } from '../../model/missions';
import type { Play, Rule } from '../rule';
import { knownMission } from '../tasks';

export function* claimsOf(
  { claims, challenges }: Play,
  mission: number,
  { claims: made }: Pick<Outcome, 'claims'>,
): Rule<readonly ClaimEvent[]> {
  const decision = claim(challenges, claims, mission, made ?? []);
  return 'refusal' in decision ? yield* refuse(decision) : decision.events;
}

interface ClaimChallenges {
  readonly mission: number;
  readonly challenges: readonly string[];
}

export function* claimChallenges(game: Play, { mission, challenges: claims }: ClaimChallenges): Rule {
  yield* knownMission(game.state, mission);
  const claimed = yield* claimsOf(game, mission, { claims });
  if (!claimed.length) yield* refuse(invalid(say('ma.refusal.nothing-to-claim')));
  yield* claimed;
}

interface WithdrawClaim {
  readonly mission: number;
  readonly challenge: string;
}

export function* withdrawChallengeClaim({ state, claims }: Play, { mission, challenge }: WithdrawClaim): Rule {
  yield* knownMission(state, mission);
  yield* stepsOfDecision(withdrawClaim(claims, mission, challenge));
}
