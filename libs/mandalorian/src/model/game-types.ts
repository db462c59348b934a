import type { Action } from './actions';
import type { Box } from './box';
import type { BoxEntry, BoxEvent } from './box-entries';
import type { Event } from './events';
import type { Campaign } from './state';
import type { View } from './view';

export interface Mandalorian {
  readonly state: Campaign;
  readonly action: Action;
  readonly event: Event;
  readonly view: View;
  readonly box: Box;
  readonly boxEntry: BoxEntry;
  readonly boxEvent: BoxEvent;
}
