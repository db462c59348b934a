import type { Circumstances, Playing, Steps } from '@debrief/game';
import type { Mandalorian } from '../types';
import type { Campaign } from './campaign';
import type { Event } from './events';

/** What a rule works on. `state` follows the events that the rule yields. */
export interface Play extends Playing<Campaign>, Circumstances<Mandalorian> {}

export type Rule<Result = void> = Steps<Event, Result>;
