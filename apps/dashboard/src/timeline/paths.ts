import type { Schema } from '../graphql/graphql';
import { campaignPath } from '../paths';

export const comparePath = (campaignId: string, from: number, to: number): string =>
  `${campaignPath(campaignId)}/compare/${from}/${to}`;

export const searchPath = (campaignId: string): string => `${campaignPath(campaignId)}/moments`;

/** Where an action is to be chosen. */
export interface Spot {
  how: Extract<Schema<'EditKind'>, 'INSERT_AFTER' | 'REPLACE'>;
  moment: number;
}

export const amendPath = (campaignId: string, spot?: Spot): string =>
  `${campaignPath(campaignId)}/amend${spot ? `/${spot.how === 'REPLACE' ? 'replace' : 'after'}/${spot.moment}` : ''}`;

/** The moment that an address names. Nine digits keep it within what the server can read. */
export const momentIn = (text = ''): number | undefined => Math.max(Number.parseInt(text.slice(0, 9)), 0) || undefined;
