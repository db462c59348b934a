import type { ClaimEvent } from '@debrief/game';
import type { XpCard } from '../box/box';
import type { SetUp } from '../set-up/set-up';
import type { Report } from './campaign';

/** Event names and shapes are stored for good. An event with a `terrain` belongs to that terrain's span. */
export type Event = Readonly<
  | { type: 'CampaignSetUp'; setUp: SetUp }
  | { type: 'TerrainBegan'; terrain: number }
  | ({ type: 'TerrainWon' | 'TerrainLost'; terrain: number } & Report)
  | { type: 'TerrainAbandoned'; terrain: number }
  | { type: 'OperationWon'; terrain: number; operation: string }
  | { type: 'CampaignWon' | 'CampaignLost'; terrain: number }
  | { type: 'MedalCardsAdded'; medal: number; cards: readonly XpCard[] }
  | { type: 'MedalCardsRemoved'; medal: number }
  | ClaimEvent
>;
