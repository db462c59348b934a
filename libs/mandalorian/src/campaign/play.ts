import type { RuleContext, Steps } from '@debrief/game';
import type { Mandalorian } from '../types';
import type { Event } from './events';

export type Play = RuleContext<Mandalorian>;

export type Rule<Result = void> = Steps<Event, Result>;
