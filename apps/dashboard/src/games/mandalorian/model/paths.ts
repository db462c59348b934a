import type { GameName } from '../../../navigation/game-name';
import { campaignPath, gamePath, tablePath } from '../../../navigation/paths';

export const mandalorian: GameName = { id: 'MANDALORIAN', slug: 'mandalorian', name: 'The Mandalorian' };

export const newCampaignPath = (squadId: string): string => gamePath(squadId, mandalorian.slug, 'new-campaign');

export const nextMissionPath = (campaignId: string): string => `${campaignPath(campaignId)}/next-mission`;

export const reportPath = (campaignId: string, mission: number): string =>
  `${campaignPath(campaignId)}/missions/${mission}`;

/** At the end of the table's address, it begins a live log. */
export const LIVE_LOG = '#live';

export const startPath = (campaignId: string, live: boolean): string => tablePath(campaignId) + (live ? LIVE_LOG : '');
