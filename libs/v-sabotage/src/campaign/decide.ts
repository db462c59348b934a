import { invalid, whichever, type Claims, type Context, type Decision } from '@debrief/game';
import { claimChallenges, withdraw, type ClaimChallenges, type WithdrawClaim } from '../challenges/claims';
import { say } from '../locales/say';
import { setUp } from '../set-up/rules';
import type { Draft } from '../set-up/set-up';
import type { VSabotage } from '../types';
import type { Campaign } from './campaign';
import { debriefTerrain, type DebriefTerrain } from './debrief';
import type { Event } from './events';

interface Actions {
  readonly setUp: Draft;
  readonly debriefTerrain: DebriefTerrain;
  readonly claim: ClaimChallenges;
  readonly withdrawClaim: WithdrawClaim;
}

/** Exactly one field is set. */
export type Action = Partial<Actions>;

export function decide(state: Campaign, action: Action, { box }: Context<VSabotage>, claims: Claims): Decision<Event> {
  const decision = whichever<Actions, Decision<Event>>(action, {
    setUp: (draft) => setUp(state, draft, box),
    debriefTerrain: (input) => debriefTerrain(state, input, claims),
    claim: (input) => claimChallenges(state, input, claims),
    withdrawClaim: (input) => withdraw(state, input, claims),
  });
  return decision ?? invalid(say('vs.nothing-asked'));
}
