import { useParams } from 'react-router';
import { campaignPath } from '../../paths';
import type { GameName } from '../game';

export const vSabotage: GameName = { id: 'V_SABOTAGE', slug: 'v-sabotage', name: 'V-Sabotage' };

export const reportPath = (campaignId: string, terrain: number): string =>
  `${campaignPath(campaignId)}/terrains/${terrain}`;

export const debriefPath = (campaignId: string, terrain: number): string =>
  `${reportPath(campaignId, terrain)}/debrief`;

export const claimPath = (campaignId: string, terrain: number): string => `${reportPath(campaignId, terrain)}/claim`;

export function useTerrainNumber(): number {
  return Number.parseInt(useParams().terrain ?? '') || 0;
}
