import type { Challenge, GameTypes, RuleContext, Steps } from '@debrief/game';
import type { Box } from '../model/box';
import type { Event } from '../model/events';
import type { Campaign } from '../model/state';

export interface Types extends GameTypes {
  readonly state: Campaign;
  readonly box: Box;
}

/** What a rule is given: the state, who acts, the squad's box, the draws, and the challenges that can be claimed. */
export interface Play extends RuleContext<Types> {
  readonly challenges: readonly Pick<Challenge, 'id' | 'title'>[];
}

export type Rule<Result = void> = Steps<Event, Result>;
