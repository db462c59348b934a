import { trialContext, type RuleContext, type Steps, type Viewer } from '@debrief/game';
import type { Event } from '../model/events';
import type { Mandalorian } from '../model/game-types';
import type { Campaign } from '../model/state';

/** What a rule is given: the state, who acts, the squad's box, the draws, and the challenges that can be claimed. */
export interface Play extends RuleContext<Mandalorian> {
  readonly challenges: readonly { readonly id: string }[];
}

export type Rule<Result = void> = Steps<Event, Result>;

/** For a rule that is only tried, to see whether it would refuse. */
export function trialAs(state: Campaign, viewer?: Viewer): Play {
  return { ...trialContext<Mandalorian>(state, state.box, viewer?.member), removed: viewer?.removed, challenges: [] };
}
