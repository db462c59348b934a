import type { Circumstances, Playing, Steps } from '@debrief/game';
import type { VSabotage } from '../types';
import type { Campaign } from './campaign';
import type { Event } from './events';

/** What a rule works on. `state` follows the events that the rule yields. */
export interface Play extends Playing<Campaign>, Circumstances<VSabotage> {}

export type Rule<Result = void> = Steps<Event, Result>;

/** An input's field that may be left out, or be null. */
export type Optional<Fields> = { readonly [Field in keyof Fields]?: Fields[Field] | null };
