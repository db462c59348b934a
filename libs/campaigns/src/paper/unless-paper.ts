import { NOT_A_GAME } from '@debrief/game';
import { fail } from '@debrief/journal';
import type { Campaign } from '../campaign';

/** A paper sheet is ticked and unticked. It is not played, amended or forked. */
export function unlessPaper(campaign: Campaign): Campaign {
  return campaign.paper ? fail(NOT_A_GAME) : campaign;
}
