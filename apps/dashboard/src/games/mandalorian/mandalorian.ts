import { campaignPath } from '../../paths';
import type { GameName } from '../game';

export const mandalorian: GameName = { id: 'MANDALORIAN', slug: 'mandalorian', name: 'The Mandalorian' };

export const nextMissionPath = (campaignId: string): string => `${campaignPath(campaignId)}/next-mission`;

export const reportPath = (campaignId: string, mission: number): string =>
  `${campaignPath(campaignId)}/missions/${mission}`;
