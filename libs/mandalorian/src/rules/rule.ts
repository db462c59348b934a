import type { RuleContext, Steps } from '@debrief/game';
import type { Box } from '../model/box';
import type { Event } from '../model/events';
import type { Campaign } from '../model/state';

export type Play = RuleContext<Campaign, Box>;

export type Rule<Result = void> = Steps<Event, Result>;
