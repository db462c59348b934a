import { useParams } from 'react-router';
import type { Schema } from '../api/graphql';

export const squadPath = (squadId: string): string => `/squads/${squadId}`;

export const memberPath = (squadId: string, memberId: string): string => `${squadPath(squadId)}/members/${memberId}`;

export const gamePath = (squadId: string, slug: string, screen: string): string =>
  `${squadPath(squadId)}/${slug}/${screen}`;

/** A parameter without a value is left out. */
export function statisticsPath(
  squadId: string,
  slug: string,
  screen?: string,
  params: Record<string, string | undefined> = {},
): string {
  const query = new URLSearchParams(Object.entries(params).flatMap(([name, value]) => (value ? [[name, value]] : [])));
  return (
    gamePath(squadId, slug, screen ? `statistics/${screen}` : 'statistics') + `?${query.toString()}`.replace(/\?$/, '')
  );
}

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

export const comparePath = (campaignId: string, from: number, to: number): string =>
  `${campaignPath(campaignId)}/compare/${from}/${to}`;

export const searchPath = (campaignId: string): string => `${campaignPath(campaignId)}/moments`;

/** Where an action is to be chosen. */
export interface EditTarget {
  how: Extract<Schema<'EditKind'>, 'INSERT_AFTER' | 'REPLACE'>;
  moment: number;
}

export const amendPath = (campaignId: string, target?: EditTarget): string =>
  `${campaignPath(campaignId)}/amend${target ? `/${target.how === 'REPLACE' ? 'replace' : 'after'}/${target.moment}` : ''}`;

/** The moment that an address names. Nine digits keep it within what the server can read. */
export const momentIn = (text = ''): number | undefined => Math.max(Number.parseInt(text.slice(0, 9)), 0) || undefined;

export const filesPath = (squadId: string): string => `${squadPath(squadId)}/files`;

export const importPath = (squadId: string): string => `${filesPath(squadId)}/import`;

export const completePath = (squadId: string): string => `${filesPath(squadId)}/complete`;

export const nextPath = (squadId: string, slug: string, challengeId?: string, box?: string | null): string =>
  gamePath(squadId, slug, ['next', challengeId, box].filter(Boolean).join('/'));

export const featPath = (code: string): string => `/feats/${code}`;

export const verifyPath = '/verify';
