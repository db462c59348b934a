import { invalid, newClaims, refuse, withdrawClaim } from '@debrief/game';
import { say } from '../../locales/say';
import type { Play, Rule } from '../rule';
import { knownMission } from '../tasks';

interface ClaimChallenges {
  readonly mission: number;
  readonly challenges: readonly string[];
}

export function* claimChallenges(game: Play, { mission, challenges }: ClaimChallenges): Rule {
  yield* knownMission(game.state, mission);
  const claimed = yield* newClaims(game, mission, challenges);
  if (!claimed.length) yield* refuse(invalid(say('ma.refusal.nothing-to-claim')));
  yield* claimed;
}

interface WithdrawClaim {
  readonly mission: number;
  readonly challenge: string;
}

export function* withdrawChallengeClaim(game: Play, { mission, challenge }: WithdrawClaim): Rule {
  yield* knownMission(game.state, mission);
  yield* withdrawClaim(game, mission, challenge);
}
