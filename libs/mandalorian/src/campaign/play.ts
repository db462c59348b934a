import type { Playing, Steps } from '@debrief/game';
import type { Mandalorian } from '../types';
import type { Event } from './events';

export type Play = Playing<Mandalorian>;

export type Rule<Result = void> = Steps<Event, Result>;
