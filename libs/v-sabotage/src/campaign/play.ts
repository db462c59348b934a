import type { RuleContext, Steps } from '@debrief/game';
import type { VSabotage } from '../types';
import type { Event } from './events';

export type Play = RuleContext<VSabotage>;

export type Rule<Result = void> = Steps<Event, Result>;
