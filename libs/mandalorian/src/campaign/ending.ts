import { claim, follow, invalid, notFound, objection, refuse, withdrawClaim, type ClaimEvent } from '@debrief/game';
import { challenges } from '../challenges/sheet';
import { say } from '../locales/say';
import type { Outcome } from '../set-up/missions';
import type { Campaign } from './campaign';
import type { Play, Rule } from './play';
import { missionInPlay } from './tasks';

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

/** Objectives and crises are printed on the mission, so it is the players who say that it is won or lost. */
export function* endMission(game: Play, outcome: Outcome): Rule {
  yield* missionInPlay(game.state);
  // ma.defeat: the card that is still to be shown may lose the mission.
  if (outcome.result === 'won' && game.state.tasks[0]?.kind === 'show')
    yield objection('ma.defeat', say('ma.refusal.pending.show'));
  if (outcome.result === 'all-down' && game.state.turn)
    yield objection('ma.all-down', say('ma.refusal.still-standing'));
  const mission = game.state.missions.length;
  const claimed = yield* claimsOf(game, mission, outcome);
  yield { type: 'MissionEnded', mission, result: outcome.result };
  yield* claimed;
}

function* knownMission({ missions }: Campaign, number: number): Rule {
  if (!missions[number - 1]) yield* refuse(notFound(say('ma.refusal.no-such-mission', { number })));
}

export function* claimChallenges(game: Play, { mission, challenges: claims }: ClaimChallenges): Rule {
  yield* knownMission(game.state, mission);
  const claimed = yield* claimsOf(game, mission, { claims });
  if (!claimed.length) yield* refuse(invalid(say('ma.refusal.nothing-to-claim')));
  yield* claimed;
}

export function* withdraw({ state, claims }: Play, { mission, challenge }: WithdrawClaim): Rule {
  yield* knownMission(state, mission);
  yield* follow(withdrawClaim(claims, mission, challenge));
}
