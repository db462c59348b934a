import type { ClaimEvents, EventOf, EvolversOf } from '@debrief/game';
import type { CommandoEvents } from '../commandos/events';
import type { DrawEvents } from '../draws/events';
import type { EquipmentEvents } from '../equipment/events';
import type { OverrideEvents } from '../overrides/events';
import type { ReinforcementEvents } from '../reinforcements/events';
import type { StealthEvents } from '../stealth/events';
import type { TurnEvents } from '../turn/events';
import type { XpEvents } from '../xp/events';
import type { Campaign } from './campaign';
import type { ProgressEvents } from './progress-events';

/**
 * Each event's name and fields, which are stored for good. An event with a `terrain` belongs to that terrain's span;
 * terrain 0 is the campaign as a whole.
 */
export interface Events
  extends
    ClaimEvents,
    ProgressEvents,
    CommandoEvents,
    DrawEvents,
    EquipmentEvents,
    OverrideEvents,
    ReinforcementEvents,
    StealthEvents,
    TurnEvents,
    XpEvents {}

export type Event<Type extends keyof Events = keyof Events> = EventOf<Events, Type>;

export type Evolvers<Chapter> = EvolversOf<Campaign, Chapter>;
