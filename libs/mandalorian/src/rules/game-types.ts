import type { GameTypes } from '@debrief/game';
import type { Box } from '../model/box';
import type { BoxEntry, BoxEvent } from '../model/box-entries';
import type { Event } from '../model/events';
import type { Campaign } from '../model/state';
import type { Action } from './decide';

export interface Mandalorian extends GameTypes {
  readonly state: Campaign;
  readonly action: Action;
  readonly event: Event;
  readonly box: Box;
  readonly boxEntry: BoxEntry;
  readonly boxEvent: BoxEvent;
}
