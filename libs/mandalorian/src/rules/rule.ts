import { trialContext, type GameTypes, type RuleContext, type Steps, type Viewer } from '@debrief/game';
import type { Box } from '../model/box';
import type { Event } from '../model/events';
import type { Campaign } from '../model/state';

/** It leaves the actions out, since their type is derived from the rules. */
interface RuleTypes extends GameTypes {
  readonly state: Campaign;
  readonly box: Box;
}

/** What a rule is given: the state, who acts, the squad's box, the draws, and the challenges that can be claimed. */
export interface Play extends RuleContext<RuleTypes> {
  readonly challenges: readonly { readonly id: string }[];
}

export type Rule<Result = void> = Steps<Event, Result>;

/** For a rule that is only tried, to see whether it would refuse. */
export function trialAs(state: Campaign, viewer?: Viewer): Play {
  return { ...trialContext<RuleTypes>(state, state.box, viewer?.member), removed: viewer?.removed, challenges: [] };
}
