import type { Playing, Steps } from '@debrief/game';
import type { VSabotage } from '../types';
import type { Event } from './events';

export type Play = Playing<VSabotage>;

export type Rule<Result = void> = Steps<Event, Result>;
