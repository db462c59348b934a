import { useParams } from 'react-router';

export const squadPath = (squadId: string): string => `/squads/${squadId}`;

export const gamePath = (squadId: string, slug: string, screen: string): string =>
  `${squadPath(squadId)}/${slug}/${screen}`;

export const auditPath = (squadId: string, slug: string, challengeId: string, box?: string | null): string =>
  gamePath(squadId, slug, `challenges/${challengeId}${box ? `/${box}` : ''}`);

export const campaignPath = (campaignId: string): string => `/campaigns/${campaignId}`;

export const tablePath = (campaignId: string): string => `${campaignPath(campaignId)}/table`;

export const bigScreenPath = (campaignId: string): string => `${tablePath(campaignId)}/big`;

export const timelinePath = (campaignId: string): string => `${campaignPath(campaignId)}/timeline`;

export const momentPath = (campaignId: string, moment: number): string => `${timelinePath(campaignId)}/${moment}`;

export function useCampaignId(): string {
  return useParams().campaignId ?? '';
}
