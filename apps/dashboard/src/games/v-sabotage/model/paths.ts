import { useParams } from 'react-router';
import type { GameName } from '../../../navigation/game-name';
import { campaignPath } from '../../../navigation/paths';

export const vSabotage: GameName = { id: 'V_SABOTAGE', slug: 'v-sabotage', name: 'V-Sabotage' };

export const reportPath = (campaignId: string, terrain: number): string =>
  `${campaignPath(campaignId)}/terrains/${terrain}`;

export const debriefPath = (campaignId: string, terrain: number): string =>
  `${reportPath(campaignId, terrain)}/debrief`;

export const claimPath = (campaignId: string, terrain: number): string => `${reportPath(campaignId, terrain)}/claim`;

export function useTerrainNumber(): number {
  return Number.parseInt(useParams().terrain ?? '') || 0;
}
