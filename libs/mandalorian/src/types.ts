import type { Box } from './box/box';
import type { BoxEntry, BoxEvent } from './box/entries';
import type { Campaign } from './campaign/campaign';
import type { Action } from './campaign/decide';
import type { Event } from './campaign/events';
import type { View } from './table/view';

export interface Mandalorian {
  readonly state: Campaign;
  readonly action: Action;
  readonly event: Event;
  readonly view: View;
  readonly box: Box;
  readonly boxEntry: BoxEntry;
  readonly boxEvent: BoxEvent;
}
